import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  match,
  matchDeadline,
  noteClockOffset,
  openMatch,
  tracksPresence,
  type MatchEvent,
  type MatchSetup,
  type MatchState,
} from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { SEATS } from '@scorebook/games-core';
import { commitTo, LOST_SEED } from '@scorebook/ledger';
import { outlastingResult } from '@scorebook/records';
import { randomSeed, type UnitOfWork } from '@scorebook/server-kernel';
import { LRUCache } from 'lru-cache';
import { Raw } from 'typeorm';
import { playRefusal } from '../refusals';
import { DiceSeedsEntity } from './dice-seeds.entity';
import { PresenceEntity } from './presence.entity';

/** What a command returns. It holds no names, and is enough to show the match as the command left it. */
export interface MatchAt {
  readonly id: string;
  readonly version: number;
}

const CACHED_SEEDS = 5000;

const CURRENT_EPOCH = '(SELECT epoch FROM log_head)';

/** Raw: a round opens hundreds of matches in one commit, and every move waits for that. */
const SAVE_FIRST_SEEDS = `
  INSERT INTO dice_seeds (match_id, seeds, epoch, backed_up)
  SELECT id, ARRAY[seed], ${CURRENT_EPOCH}, false FROM json_to_recordset($1) opened (id text, seed text)`;

function saveDeadline(unit: UnitOfWork, before: MatchState, after: MatchState): void {
  const due = matchDeadline(after);
  if (due === matchDeadline(before)) return;
  unit.share({ writer: 'save_deadlines', key: after.id, row: { match_id: after.id, due_at: due } });
}

/**
 * All changes to a match pass through here, so that its deadline commits with them, and its dice seed is revealed when
 * it ends, however it ends.
 */
@Injectable()
export class MatchWriter {
  /** Keyed by the match's latest commitment. A new seed makes a new commitment, so an entry never goes stale. */
  private readonly seeds = new LRUCache<string, readonly string[]>({ max: CACHED_SEEDS });
  /** The commitments whose seeds may be in a backup made by 0.1.0. */
  private readonly backedUp = new Set<string>();
  private readonly firstSeeds = new WeakMap<UnitOfWork, { id: string; seed: string }[]>();

  constructor(private readonly database: Database) {}

  async load(unit: UnitOfWork, id: string): Promise<MatchState> {
    const state = await unit.load(match, id);
    if (!state) throw playRefusal('match-not-found');
    return state;
  }

  open(unit: UnitOfWork, id: string, setup: MatchSetup): MatchState {
    const seed = randomSeed();
    const state = unit.record(match, id, openMatch({ ...setup, clockOffsetMs: unit.clockOffsetMs }, seed, unit.now));
    if (!state.dice) return state;
    const opened = this.firstSeeds.get(unit) ?? [];
    this.firstSeeds.set(unit, opened);
    if (opened.push({ id, seed }) === 1) unit.alongside((tx) => tx.query(SAVE_FIRST_SEEDS, [JSON.stringify(opened)]));
    // A withdrawal can end the match in this same unit of work, before the row is there to read.
    this.seeds.set(commitTo(seed), [seed]);
    return state;
  }

  async record(unit: UnitOfWork, before: MatchState, events: readonly MatchEvent[]): Promise<MatchState> {
    const offset = events.length > 0 ? noteClockOffset(before, unit.clockOffsetMs) : [];
    let after = unit.record(match, before.id, [...offset, ...events]);
    // Undoing the only result reopens the match for play, so the moves of its score sheet have to go.
    if (after.sheet && !after.result)
      after = unit.record(match, before.id, [{ type: 'match.sheet-withdrawn', data: { note: null } }]);
    const outlasting = outlastingResult(before, events);
    if (outlasting) unit.record(match, randomUUID(), outlasting);
    saveDeadline(unit, before, after);
    // Both start as present, so that a player whose page never reports is still noticed as absent.
    if (tracksPresence(after) && !tracksPresence(before))
      for (const seat of SEATS) unit.insert(PresenceEntity, { matchId: before.id, seat, seenAt: unit.now }, 'skip');
    // Play goes on after an undone ruling. The old seed was revealed when the match ended, so it needs a new one.
    if (before.result && !after.result && after.dice) return this.recommit(unit, after);
    if (!after.result || before.result || !before.dice) return after;
    unit.write(DiceSeedsEntity, (rows) => rows.update({ matchId: before.id }, { epoch: null }));
    return unit.record(match, before.id, [
      { type: 'match.dice-revealed', data: { seeds: await this.seedsOf(before) } },
    ]);
  }

  async currentSeed(state: MatchState): Promise<string | null> {
    const seed = (await this.seedsOf(state)).at(-1) ?? null;
    if (seed === LOST_SEED) throw new Error(`The dice of match ${state.id} have not been renewed since the restore`);
    return seed;
  }

  /** For an action that may roll. A seed that an older release's backup can hold is replaced first. */
  async loadForPlay(unit: UnitOfWork, id: string): Promise<MatchState> {
    const state = await this.load(unit, id);
    await this.seedsOf(state);
    const backedUp = !state.result && this.backedUp.has(state.dice?.commitments.at(-1) ?? '');
    return backedUp ? this.recommit(unit, state) : state;
  }

  /** The unfinished matches whose seed is from before a restore, and so may have been revealed. */
  async withOutdatedSeeds(only: string | null = null): Promise<string[]> {
    const rows = await this.database.repository(DiceSeedsEntity).pick(['matchId'], {
      where: { epoch: Raw((epoch) => `${epoch} <> ${CURRENT_EPOCH}`), ...(only !== null && { matchId: only }) },
    });
    return rows.map(({ matchId }) => matchId);
  }

  async recommit(unit: UnitOfWork, state: MatchState): Promise<MatchState> {
    const [{ id }, seed] = [state, randomSeed()];
    this.seeds.set(commitTo(seed), [...(await this.seedsOf(state)), seed]);
    unit.write(DiceSeedsEntity, (rows) =>
      rows
        .createQueryBuilder()
        .update()
        .set({ seeds: () => 'array_append(seeds, :seed)', epoch: () => CURRENT_EPOCH, backedUp: false })
        .where({ matchId: id })
        .setParameters({ seed })
        .execute(),
    );
    return unit.record(match, id, [{ type: 'match.dice-recommitted', data: { commitment: commitTo(seed) } }]);
  }

  private async seedsOf({ id, dice }: MatchState): Promise<readonly string[]> {
    const commitment = dice?.commitments.at(-1);
    if (!dice || !commitment) return [];
    const cached = this.seeds.get(commitment);
    if (cached) return cached;
    const row = await this.database.repository(DiceSeedsEntity).findOneBy({ matchId: id });
    const seeds = row?.seeds.slice(0, dice.commitments.length) ?? [];
    const last = seeds.at(-1);
    if (last === undefined || (last !== LOST_SEED && commitTo(last) !== commitment))
      throw new Error(`The dice seed of match ${id} is missing or altered`);
    if (row?.backedUp) this.backedUp.add(commitment);
    this.seeds.set(commitment, seeds);
    return seeds;
  }
}
