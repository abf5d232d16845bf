import type { WithheldReview } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { isPractice, otherSeat, SEATS } from '@scorebook/games-core';
import { markOf, type Marked } from '@scorebook/review';
import type { FairPlay } from '@scorebook/server-analysis';
import type { MatchEntity } from '@scorebook/server-play';
import type { ReviewState } from './review-states';

export interface PlayerMark extends Marked {
  readonly row: MatchEntity;
  readonly player: string;
  readonly opponent: string;
  readonly unproven: boolean;
}

export interface ReadableMarks {
  readonly marks: readonly PlayerMark[];
  readonly withheld: WithheldReview | null;
  readonly hidden: number;
}

/** Doubles say nothing about any one player, and practice counts in no table. */
function marksIn({ row, figures, unproven }: ReviewState): PlayerMark[] {
  const { players, partners } = row.summary;
  if (!figures || partners || isPractice({ players })) return [];
  return SEATS.flatMap((seat) => {
    const marked = markOf(figures[seat]);
    return marked ? { ...marked, row, unproven, player: players[seat], opponent: players[otherSeat(seat)] } : [];
  });
}

/** Each player's mark in each reviewed match, as far as fair play lets the reader see them. */
export async function readableMarks(
  fairPlay: FairPlay,
  reader: Actor | null,
  states: readonly ReviewState[],
): Promise<ReadableMarks> {
  const reviewed = states.filter((state) => marksIn(state).length > 0);
  if (reviewed.length === 0) return { marks: [], withheld: null, hidden: 0 };
  const sieve = await fairPlay.sieveFor(reader);
  if (typeof sieve !== 'function') return { marks: [], withheld: sieve, hidden: 0 };
  const shown: ReviewState[] = [];
  for (const state of reviewed) if (await sieve(state)) shown.push(state);
  return { marks: shown.flatMap(marksIn), withheld: null, hidden: reviewed.length - shown.length };
}
