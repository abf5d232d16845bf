import { ForwardMigration } from '@scorebook/event-store';

export class CreateCongresses extends ForwardMigration {
  readonly name = 'CreateCongresses1799000000295';
  readonly statements = [`CREATE TABLE congresses (id text PRIMARY KEY, last_day text NOT NULL)`];
}
