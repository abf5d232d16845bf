import { ForwardMigration } from '@scorebook/event-store';

export class MarkCancelled extends ForwardMigration {
  readonly name = 'MarkCancelled1799000000232';
  readonly statements = [`ALTER TABLE placings ADD COLUMN cancelled boolean NOT NULL DEFAULT false`];
}
