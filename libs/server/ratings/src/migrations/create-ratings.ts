import { ForwardMigration } from '@scorebook/event-store';

/** All of these are one projection. A pool is `kind/variant`, and a turn is a result's place in the order of play. */
export class CreateRatings extends ForwardMigration {
  readonly name = 'CreateRatings1798000000006';
  readonly statements = [
    `CREATE TABLE results (id text PRIMARY KEY, pool text COLLATE "C" NOT NULL, turn text COLLATE "C" NOT NULL,
       first_player text COLLATE "C" NOT NULL, second_player text COLLATE "C" NOT NULL, winner integer,
       length integer NOT NULL, ratable boolean NOT NULL, rated boolean NOT NULL, tournament text, figures text)`,
    `CREATE INDEX ON results (pool, turn) WHERE rated`,
    `CREATE INDEX ON results (first_player)`,
    `CREATE INDEX ON results (second_player)`,
    `CREATE TABLE result_aliases (id text PRIMARY KEY, member text NOT NULL)`,
    `CREATE TABLE tallies (player text COLLATE "C", pool text COLLATE "C", won integer NOT NULL, drawn integer NOT NULL,
       lost integer NOT NULL, rated integer NOT NULL, PRIMARY KEY (player, pool))`,
    `CREATE TABLE rating_systems (kind text PRIMARY KEY, system text NOT NULL)`,
    `CREATE TABLE rating_starts (player text COLLATE "C", pool text COLLATE "C", rating integer NOT NULL,
       provisional boolean NOT NULL, PRIMARY KEY (player, pool))`,
    `CREATE TABLE rating_steps (player text COLLATE "C", pool text COLLATE "C", turn text COLLATE "C", career text NOT NULL,
       PRIMARY KEY (player, pool, turn))`,
    `CREATE TABLE rating_backlog (pool text COLLATE "C" PRIMARY KEY, turn text COLLATE "C" NOT NULL)`,
  ];
}
