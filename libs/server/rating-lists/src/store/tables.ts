import type { ListProgress, ListSpeed } from '@scorebook/contracts';
import { ForwardMigration } from '@scorebook/event-store';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('rating_lists')
export class RatingListEntity {
  @PrimaryColumn('text') id!: string;
  /** A retired list only waits for its blocks to be deleted. */
  @Column('text') state!: 'loading' | 'ready' | 'retired';
  @Column('text') speed!: ListSpeed;
  @Column('text', { nullable: true }) month!: string | null;
  @Column('text') filename!: string;
  @Column('integer') players!: number;
  @Column('simple-json') progress!: ListProgress;
  /** While it loads: when it counts as abandoned, unless its process renews this. Afterwards: when it was loaded. */
  @Column('timestamptz') at!: Date;
}

/** Some hundred lines of a list's index, compressed. */
@Entity('rating_list_blocks')
export class ListBlockEntity {
  @PrimaryColumn('text') list!: string;
  @PrimaryColumn('text') lastLine!: string;
  @Column('text') firstLine!: string;
  @Column('bytea') packed!: Buffer;
}

export class CreateRatingLists extends ForwardMigration {
  readonly name = 'CreateRatingLists1799000000310';
  readonly statements = [
    `CREATE TABLE rating_lists (id text PRIMARY KEY, state text NOT NULL, speed text NOT NULL, month text,
       filename text NOT NULL, players integer NOT NULL, progress text NOT NULL, at timestamptz NOT NULL)`,
    `CREATE UNIQUE INDEX one_list_loads ON rating_lists (state) WHERE state = 'loading'`,
    `CREATE TABLE rating_list_blocks (list text NOT NULL, last_line text COLLATE "C" NOT NULL,
       first_line text COLLATE "C" NOT NULL, packed bytea NOT NULL, PRIMARY KEY (list, last_line))`,
    `ALTER TABLE rating_list_blocks ALTER packed SET STORAGE EXTERNAL`,
  ];
}
