import { factOf, isSharedEvent, type Aggregate, type MatchEvent, type MatchState } from '@scorebook/domain';
import type { EventStore, Projection, RawRow } from '@scorebook/event-store';
import { SEATS, type GameFact, type Seat } from '@scorebook/games-core';
import { TransitionReader } from '@scorebook/server-kernel';
import { matchOutline } from './event-steps';
import type { RollCountsEntity } from './roll-counts.entity';

export const ROLLS = 'rolls';

const FACES = [1, 2, 3, 4, 5, 6];
/** The 21 different rolls, in the order in which they are counted. */
export const ALL_ROLLS = FACES.flatMap((high) => FACES.slice(0, high).map((low): [number, number] => [high, low]));

export interface Thrown {
  readonly dice: readonly [number, number];
  /** Absent in an opening roll, which the two players share. */
  readonly seat?: Seat;
  /** The number of the draw, where the server rolled. */
  readonly n?: number;
}

export function thrownIn(fact: GameFact): Thrown | null {
  return 'dice' in fact && Array.isArray(fact.dice) ? (fact as GameFact & Thrown) : null;
}

type Counts = Readonly<Partial<Record<string, readonly number[]>>>;

interface MatchRolls {
  readonly match: MatchState;
  /** The server's rolls, by player. They count even if the match is voided. */
  readonly server: Counts;
  /**
   * Rolls from a file or score sheet. By seat, since a correction may change who sat there. A new record replaces them.
   */
  readonly reported: Counts;
}

const REPLACING = ['match.record-attached', 'match.sheet-transcribed', 'match.sheet-withdrawn'];

function counted(counts: Counts, key: string | number, { dice }: Thrown): Counts {
  const [high, low] = [Math.max(...dice), Math.min(...dice)];
  const added = ALL_ROLLS.map((roll, at) => (counts[key]?.[at] ?? 0) + Number(roll[0] === high && roll[1] === low));
  return { ...counts, [key]: added };
}

function factsIn(event: MatchEvent): readonly GameFact[] {
  if (!isSharedEvent(event)) return [factOf(event)];
  return event.type === 'match.game-imported' ? event.data.facts : [];
}

const matchRolls: Aggregate<MatchRolls, MatchEvent> = {
  category: matchOutline.category,
  evolve(state, event, stamp) {
    const match = matchOutline.evolve(state?.match ?? null, event, stamp);
    let { server, reported }: Omit<MatchRolls, 'match'> = state ?? { server: {}, reported: {} };
    if (REPLACING.includes(event.type)) reported = {};
    for (const thrown of factsIn(event).map(thrownIn)) {
      if (thrown?.seat === undefined) continue;
      if (thrown.n === undefined) reported = counted(reported, thrown.seat, thrown);
      else server = counted(server, match.players[thrown.seat], thrown);
    }
    return { match, server, reported };
  },
  isAtRest: ({ match }) => match.result !== null,
};

/** A void match's reported rolls are left out: its file may now be attached to another match, and would count twice. */
function rowsOf({ match, server, reported }: MatchRolls): RawRow<RollCountsEntity>[] {
  const row = (
    player: string,
    source: RollCountsEntity['source'],
    counts?: readonly number[],
  ): RawRow<RollCountsEntity>[] => (counts ? [{ match_id: match.id, player, source, counts }] : []);
  const seats = match.result?.reason === 'void' ? [] : SEATS;
  return [
    ...Object.entries(server).flatMap(([player, counts]) => row(player, 'server', counts)),
    ...seats.flatMap((seat) => row(match.players[seat], 'reported', reported[seat])),
  ];
}

export function rollsProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, matchRolls);
  return {
    name: ROLLS,
    version: 1,
    tables: ['roll_counts'],
    async apply(events, tx) {
      const changed = (await reader.transitions(events, tx))
        .filter(({ before, after }) => JSON.stringify(before ? rowsOf(before) : []) !== JSON.stringify(rowsOf(after)))
        .map(({ after }) => after);
      if (changed.length === 0) return;
      // Raw: it runs after every roll, and replaces the rows in one statement.
      await tx.query(
        `WITH outdated AS (DELETE FROM roll_counts WHERE match_id = ANY($1))
         INSERT INTO roll_counts SELECT * FROM json_populate_recordset(NULL::roll_counts, $2)`,
        [changed.map(({ match }) => match.id), JSON.stringify(changed.flatMap(rowsOf))],
      );
    },
  };
}
