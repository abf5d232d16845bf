import { Injectable } from '@nestjs/common';
import type { WithheldReview } from '@scorebook/contracts';
import { isMemberId, match, tickingSeat, type Actor, type MatchState } from '@scorebook/domain';
import type { ReviewedMatch } from '@scorebook/review';
import { Database } from '@scorebook/event-store';
import { isPractice } from '@scorebook/games-core';
import { Streams, Views } from '@scorebook/server-kernel';
import { MatchEntity, MATCHES, MatchRecords } from '@scorebook/server-play';
import { LRUCache } from 'lru-cache';
import { IsNull, Not } from 'typeorm';
import type { Reviewer } from '../engines/engine';
import { reviewerFor } from '../engines/registry';
import { livePositionsOf, overlapOf, visitsOf, type LivePositions, type Visit } from './live-positions';

const CACHED_MATCHES = 1000;
const CACHED_VISITS = 100_000;

/** `hidden` are the positions that a review which may be shown has to leave out. */
export type Clearance = WithheldReview | { readonly status: 'cleared'; readonly hidden: readonly Visit[] };

/** Whether the reader may see a match's review. `digest` is its `reviewableRecord`. */
export type Sieve = (match: {
  readonly id: string;
  readonly kind: string;
  readonly digest: string;
}) => Promise<boolean>;

function withheld(reader: Actor | null, cause: WithheldReview['cause'], id: string): WithheldReview {
  return { status: 'withheld', cause, match: reader && id };
}

/** Neither a pause nor a roll that waits for a link frees the players of a timed game, though no clock runs. */
export function holdsItsPlayers({ clock, dice }: MatchState): boolean {
  return clock !== null && clock.control.type !== 'days' && (clock.running !== null || Boolean(dice?.links.wait));
}

/** A pause does free the visitors, who would otherwise wait on every abandoned game. */
function isAtTheBoard(state: MatchState, reader: Actor | null): boolean {
  return holdsItsPlayers(state) && (reader !== null || (state.clock !== null && tickingSeat(state.clock) !== null));
}

/** Keeps an engine's opinion from those who are playing. A visitor may be any member, signed out, and is treated as all of them. */
@Injectable()
export class FairPlay {
  /** By a match's id and version. */
  private readonly positions = new LRUCache<string, LivePositions>({ max: CACHED_MATCHES });
  /** By the digest of a finished match's moves. */
  private readonly visits = new LRUCache<string, Visit[]>({
    maxSize: CACHED_VISITS,
    sizeCalculation: ({ length }) => length + 1,
  });

  constructor(
    private readonly database: Database,
    private readonly records: MatchRecords,
    private readonly streams: Streams,
    private readonly views: Views,
  ) {}

  async clear(reader: Actor | null, record: ReviewedMatch, engine: Reviewer): Promise<Clearance> {
    const unfinished = await this.unfinishedOf(reader);
    return 'status' in unfinished
      ? unfinished
      : this.compare(reader, unfinished, engine, () => visitsOf(record, engine));
  }

  /** For the figures of many reviews, which a reader may see exactly where they may see the review. */
  async sieveFor(reader: Actor | null): Promise<WithheldReview | Sieve> {
    const unfinished = await this.unfinishedOf(reader);
    if ('status' in unfinished) return unfinished;
    return async ({ id, kind, digest }) => {
      const engine = reviewerFor(kind);
      if (!engine) return true;
      const visits = async (): Promise<Visit[]> => {
        const known = this.visits.get(digest) ?? (await visitsOf(await this.records.read(id), engine));
        this.visits.set(digest, known);
        return known;
      };
      return (await this.compare(reader, unfinished, engine, visits)).status === 'cleared';
    };
  }

  /** The reader's unfinished matches, unless one of them is timed in seconds. */
  private async unfinishedOf(reader: Actor | null): Promise<WithheldReview | MatchState[]> {
    if (reader && !isMemberId(reader.id)) return [];
    await this.views.current(MATCHES);
    const concerning = reader
      ? [{ firstPlayer: reader.id }, { secondPlayer: reader.id }]
      : // Most of a hall's open fixtures are played at a table, and have no position here.
        [{ begun: true }, { tournament: IsNull() }];
    const where = concerning.map((each) => ({ ...each, phase: Not('over' as const) }));
    const rows = await this.database.repository(MatchEntity).pick(['id'], { where });
    const states = await Promise.all(rows.map(({ id }) => this.streams.stateOf(match, id)));
    const unfinished = states.flatMap((state) => (state && !state.result && !isPractice(state) ? [state] : []));
    const timed = unfinished.find((state) => isAtTheBoard(state, reader));
    return timed ? withheld(reader, 'timed-game', timed.id) : unfinished;
  }

  private async compare(
    reader: Actor | null,
    unfinished: readonly MatchState[],
    engine: Reviewer,
    reviewed: () => Promise<Visit[]>,
  ): Promise<Clearance> {
    const alike = unfinished.filter(({ game }) => game.kind === engine.kind);
    const visits = alike.length > 0 ? await reviewed() : [];
    const hidden = new Set<Visit>();
    for (const { id, version } of alike) {
      const live =
        this.positions.get(`${id} ${version}`) ?? (await livePositionsOf(await this.records.read(id), engine));
      this.positions.set(`${id} ${version}`, live);
      const { shared, isCopy } = overlapOf(visits, live);
      if (isCopy) return withheld(reader, 'live-position', id);
      for (const visit of shared) hidden.add(visit);
    }
    return { status: 'cleared', hidden: [...hidden] };
  }
}
