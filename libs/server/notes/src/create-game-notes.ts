import { ForwardMigration } from '@scorebook/event-store';

export class CreateGameNotes extends ForwardMigration {
  readonly name = 'CreateGameNotes1799000000407';
  readonly statements = [
    `CREATE TABLE game_notes (match_id text NOT NULL, game integer NOT NULL, author text NOT NULL, players text[] NOT NULL,
       shared boolean NOT NULL, revision integer NOT NULL, size integer NOT NULL, saved_at text NOT NULL, notes text NOT NULL,
       PRIMARY KEY (match_id, game, author))`,
    `CREATE INDEX game_notes_by_author ON game_notes (author)`,
  ];
}
