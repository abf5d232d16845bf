import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FideList, FideLists, ListProgress } from '@scorebook/contracts';
import { Database, IN_FUTURE, IN_PAST, secondsFromNow, UNSYNCED, type Repository } from '@scorebook/event-store';
import type { BackgroundJob } from '@scorebook/server-kernel';
import type { BuiltIndex } from '../reading/build-index';
import { listRefusal } from '../refusals';
import { ListBlockEntity, RatingListEntity } from './tables';

const LEASE_SECONDS = 30;
/** Few enough that a move never waits long behind them. */
const DELETED_AT_ONCE = 100;

function shown({ id, speed, month, filename, players, at }: RatingListEntity): FideList {
  return { id, speed, month, filename, players, loadedAt: new Date(at).toISOString() };
}

/** Which lists are in force. All of it is in the database, so every process sees the same. */
@Injectable()
export class ListShelf implements BackgroundJob {
  constructor(private readonly database: Database) {}

  /** The combined list comes last, since it is the oldest: loading one retires all others. */
  async inForce(): Promise<FideList[]> {
    return (await this.rows().find({ where: { state: 'ready' }, order: { at: 'DESC' } })).map(shown);
  }

  async overview(): Promise<FideLists> {
    const loading = await this.rows().findOneBy({ state: 'loading', at: IN_FUTURE });
    return { items: await this.inForce(), loading: loading?.progress ?? null };
  }

  /** Gives the id of a list that is about to load, and refuses a second at the same time. */
  async begin(filename: string): Promise<string> {
    await this.rows().update({ state: 'loading', at: IN_PAST }, { state: 'retired' });
    const [id, progress] = [randomUUID(), { stage: 'receiving', percent: 0 }];
    // Raw SQL: the conflict is on a partial index.
    const added = await this.database.query(
      `INSERT INTO rating_lists VALUES ($1, 'loading', 'combined', NULL, $2, 0, $3, now() + make_interval(secs => $4))
       ON CONFLICT DO NOTHING RETURNING id`,
      [id, filename, JSON.stringify(progress), LEASE_SECONDS],
    );
    if (added.length === 0) throw listRefusal('list-loading');
    return id;
  }

  async renew(id: string, progress: ListProgress): Promise<void> {
    await this.rows().update({ id, state: 'loading' }, { progress, at: secondsFromNow(LEASE_SECONDS) });
  }

  async addBlocks(blocks: readonly ListBlockEntity[]): Promise<void> {
    // Raw SQL: `insertMany` would send the bytes as JSON.
    await this.database.query(
      `INSERT INTO rating_list_blocks VALUES ${blocks.map((_, at) => `(${[1, 2, 3, 4].map((each) => `$${4 * at + each}`).join()})`).join()}`,
      blocks.flatMap(({ list, lastLine, firstLine, packed }) => [list, lastLine, firstLine, packed]),
    );
  }

  /** In one step, so that a search sees the earlier list or the new one. */
  putInForce(id: string, { speed, month, players }: BuiltIndex): Promise<FideList> {
    return this.database.transaction(async (tx) => {
      const lists = tx.repository(RatingListEntity);
      await lists.update({ state: 'ready', ...(speed !== 'combined' && { speed }) }, { state: 'retired' });
      await lists.update({ id, state: 'loading' }, { state: 'ready', speed, month, players, at: secondsFromNow(0) });
      const list = await lists.findOneBy({ id, state: 'ready' });
      if (!list) throw listRefusal('list-interrupted');
      return shown(list);
    });
  }

  async setMonth(id: string, month: string): Promise<void> {
    const { affected } = await this.rows().update({ id, state: 'ready' }, { month });
    if (!affected) throw listRefusal('list-not-found');
  }

  async remove(id: string): Promise<void> {
    const { affected } = await this.rows().update({ id, state: 'ready' }, { state: 'retired' });
    if (!affected) throw listRefusal('list-not-found');
    await this.tidy();
  }

  /** Ends a load, and clears away whichever list has lost. */
  async end(id: string): Promise<void> {
    await this.rows().update({ id, state: 'loading' }, { state: 'retired' });
    await this.tidy();
  }

  async tidy(): Promise<void> {
    await this.rows().update({ state: 'loading', at: IN_PAST }, { state: 'retired' });
    for (const { id } of await this.rows().findBy({ state: 'retired' })) {
      await this.deleteBlocks(id);
      await this.rows().delete({ id });
    }
  }

  private async deleteBlocks(list: string): Promise<void> {
    for (let after: string | null = ''; after !== null;) {
      // Raw SQL: a delete with a limit.
      const [gone]: { last: string | null }[] = await this.database.query(
        `WITH gone AS (
           DELETE FROM rating_list_blocks WHERE ctid = ANY(ARRAY(
             SELECT ctid FROM rating_list_blocks WHERE list = $1 AND last_line > $2 ORDER BY last_line LIMIT $3))
           RETURNING last_line)
         SELECT max(last_line) AS last, ${UNSYNCED} FROM gone`,
        [list, after, DELETED_AT_ONCE],
      );
      after = gone?.last ?? null;
    }
  }

  private rows(): Repository<RatingListEntity> {
    return this.database.repository(RatingListEntity);
  }
}
