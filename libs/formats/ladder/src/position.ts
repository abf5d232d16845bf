import { progressOf, type Stage } from '@scorebook/formats-core';
import type { Book, Challenge } from './book';
import { ladderFold } from './fold';
import { replay, type DecidedMeeting, type Turn } from './history';
import type { Order } from './moves';
import { termsOf, type LadderRules, type Terms } from './rules';

export type DatedMeeting = DecidedMeeting & { readonly day: string };

/** A started ladder as it stands. */
export interface Position {
  readonly book: Book;
  readonly terms: Terms;
  readonly turns: readonly Turn[];
  readonly order: Order;
  /** They keep their rungs, but take no part in challenges. */
  readonly away: ReadonlySet<string>;
  /** The earliest first. */
  readonly meetings: readonly DatedMeeting[];
  /** When each player last played, won by forfeit or joined. */
  readonly activeOn: ReadonlyMap<string, string>;
  /** The ladder's own last day. One that had passed when it was started or resumed does not count. */
  readonly lastDay: string | null;
}

function activeIn({ step, meeting }: Turn): string[] {
  if (step.type === 'joined') return [step.player];
  if (!meeting) return [];
  const { challenger, defender, forfeit, outcome } = meeting;
  return forfeit ? [outcome === 'win' ? challenger : defender] : [challenger, defender];
}

/** Those that wait for an answer or a result. It replays nothing. */
export function challengesIn(stage: Stage<LadderRules>): readonly Challenge[] {
  return progressOf(stage, ladderFold)?.open ?? [];
}

/** Null before the start. The stage must be a ladder. */
export function positionOf(stage: Stage<LadderRules>): Position | null {
  const book = progressOf(stage, ladderFold);
  if (!book) return null;
  const [terms, { deadline }, { start, runsSince }] = [termsOf(stage.rules), stage.rules, book];
  const turns = replay(book, terms, stage.fixtureOf);
  const order = turns.at(-1)?.after ?? start.order;
  return {
    book,
    terms,
    turns,
    order,
    away: new Set(order.filter((player) => stage.entryOf(player)?.status === 'absent')),
    meetings: turns.flatMap(({ step, meeting }) => (meeting ? { ...meeting, day: step.day } : [])),
    activeOn: new Map([
      ...start.order.map((player) => [player, start.day] as const),
      ...turns.flatMap((turn) => activeIn(turn).map((player) => [player, turn.step.day] as const)),
    ]),
    lastDay: deadline !== null && runsSince !== null && deadline >= runsSince ? deadline : null,
  };
}
