import { ForwardMigration } from '@scorebook/event-store';

/** The projection's new version fills the column. */
export class ListPlayers extends ForwardMigration {
  readonly name = 'ListPlayers1799000000161';
  readonly statements = [
    `ALTER TABLE tournaments DROP COLUMN standings, ADD COLUMN players text[] NOT NULL DEFAULT '{}'`,
  ];
}
