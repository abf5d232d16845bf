import { ForwardMigration } from '@scorebook/event-store';

export class CreateSeasons extends ForwardMigration {
  readonly name = 'CreateSeasons1798000000007';
  readonly statements = [
    `CREATE TABLE placings (tournament text PRIMARY KEY, position bigint NOT NULL, kind text NOT NULL, day text NOT NULL,
       placings text)`,
    `CREATE TABLE seasons (id text PRIMARY KEY, position bigint NOT NULL UNIQUE, summary text NOT NULL,
       published_tournaments text[] NOT NULL)`,
    `CREATE INDEX ON seasons USING gin (published_tournaments)`,
    `CREATE TABLE season_places (season text NOT NULL, player text NOT NULL, place text NOT NULL)`,
    `CREATE INDEX ON season_places (season)`,
    `CREATE INDEX ON season_places (player)`,
  ];
}
