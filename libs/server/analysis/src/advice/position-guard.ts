import { setImmediate as yieldTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { WithheldAdvice } from '@scorebook/contracts';
import { match, seatOf, tickingSeat, type MatchState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { isPractice } from '@scorebook/games-core';
import { likenessKey, likenessOf } from '@scorebook/review';
import { accepted, Streams, Views } from '@scorebook/server-kernel';
import { MatchEntity, MATCHES, MatchRecords } from '@scorebook/server-play';
import { viewOfPosition, type GamePosition } from '@scorebook/study';
import { LRUCache } from 'lru-cache';
import { And, Equal, IsNull, Not } from 'typeorm';
import { holdsItsPlayers } from '../reviews/fair-play';
import { isAbout, pastOf, presentOf, startKey, type Present } from './positions-in-play';

const CACHED_MATCHES = 2000;

/** The matches that are being played at this moment. */
export interface Hall {
  readonly matches: readonly MatchState[];
  readonly clocksTick: boolean;
}

export interface Asking {
  readonly member: string;
  /** Without one, only the member's clock is looked at. */
  readonly position?: GamePosition;
  /** The computer has to be able to play an opening that others are playing too. */
  readonly forPractice?: boolean;
}

/** Keeps an engine's opinion on a single position from anyone whom it could help in a game that is being played. */
@Injectable()
export class PositionGuard {
  /** Both by a match's id and version. */
  private readonly presents = new LRUCache<string, { present: Present | null }>({ max: CACHED_MATCHES });
  private readonly pasts = new LRUCache<string, ReadonlySet<string>>({ max: CACHED_MATCHES / 10 });

  constructor(
    private readonly database: Database,
    private readonly records: MatchRecords,
    private readonly streams: Streams,
    private readonly views: Views,
  ) {}

  async hall(): Promise<Hall> {
    await this.views.current(MATCHES);
    // Most of a hall's open fixtures are played at a table. Those are listed as waiting, and have no position here.
    const where = [
      { phase: And(Equal('play' as const), Not('over' as const)) },
      { phase: Not('over' as const), tournament: IsNull() },
    ];
    const rows = await this.database.repository(MatchEntity).pick(['id'], { where });
    const states = await Promise.all(rows.map(({ id }) => this.streams.stateOf(match, id)));
    const matches = states.flatMap((state) => (state && !state.result && !isPractice(state) ? [state] : []));
    const clocksTick = matches.some(
      ({ clock }) => clock && clock.control.type !== 'days' && tickingSeat(clock) !== null,
    );
    return { matches, clocksTick };
  }

  /** Null where the engine may speak. */
  async check({ matches }: Hall, { member, position, forPractice }: Asking): Promise<WithheldAdvice | null> {
    const own = matches.filter((state) => seatOf(state, member) !== undefined);
    const timed = own.find(holdsItsPlayers);
    if (timed) return { status: 'withheld', cause: 'timed-game', match: timed.id };
    if (!position) return null;

    const likeness = likenessOf(position.kind, accepted(viewOfPosition(position)));
    const key = likenessKey(likeness);
    if (key === startKey(position.kind, position.variant)) return null;
    // One person moves both sides of a match on one device, and it counts for nothing.
    const others = matches.filter((state) => !own.includes(state) && !state.oneDevice);
    for (const state of [...own, ...others].filter(({ game }) => game.kind === position.kind)) {
      const [present, isOwn] = [await this.presentOf(state), own.includes(state)];
      if (!present || (forPractice && present.opening && !isOwn)) continue;
      if (isAbout(likeness, key, present) || (isOwn && !forPractice && (await this.pastOf(state, present)).has(key)))
        return {
          status: 'withheld',
          cause: isOwn ? 'live-position' : 'others-position',
          match: isOwn ? state.id : null,
        };
    }
    return null;
  }

  private async presentOf(state: MatchState): Promise<Present | null> {
    const cached = this.presents.get(`${state.id} ${state.version}`);
    if (cached) return cached.present;
    // A hall has a hundred boards, and their moves must not wait for this.
    await yieldTurn();
    const present = presentOf(state);
    this.presents.set(`${state.id} ${state.version}`, { present });
    return present;
  }

  private async pastOf({ id, version }: MatchState, present: Present): Promise<ReadonlySet<string>> {
    const past = this.pasts.get(`${id} ${version}`) ?? pastOf(await this.records.read(id), present);
    this.pasts.set(`${id} ${version}`, past);
    return past;
  }
}
