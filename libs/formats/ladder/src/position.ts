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

function leadsTo({ book: { start }, turns }: Position, book: Book): boolean {
  return start === book.start && turns.every(({ step }, index) => step === book.steps[index]);
}

/**
 * Null before the start. The stage must be a ladder. It goes on from an `earlier` position, if one is given since which
 * no rule and no result has been changed.
 */
export function positionOf(stage: Stage<LadderRules>, earlier?: Position | null): Position | null {
  const book = progressOf(stage, ladderFold);
  if (!book) return null;
  const [terms, { deadline }, { start, runsSince }] = [termsOf(stage.rules), stage.rules, book];
  const known: Pick<Position, 'turns' | 'order' | 'meetings' | 'activeOn'> =
    earlier && leadsTo(earlier, book)
      ? earlier
      : {
          turns: [],
          order: start.order,
          meetings: [],
          activeOn: new Map(start.order.map((player) => [player, start.day])),
        };
  const turns = replay(known.order, book.steps.slice(known.turns.length), terms, stage.fixtureOf);
  const order = turns.at(-1)?.after ?? known.order;
  return {
    book,
    terms,
    turns: known.turns.concat(turns),
    order,
    away: new Set(order.filter((player) => stage.entryOf(player)?.status === 'absent')),
    meetings: known.meetings.concat(
      turns.flatMap(({ step, meeting }) => (meeting ? { ...meeting, day: step.day } : [])),
    ),
    activeOn: new Map([
      ...known.activeOn,
      ...turns.flatMap((turn) => activeIn(turn).map((player) => [player, turn.step.day] as const)),
    ]),
    lastDay: deadline !== null && runsSince !== null && deadline >= runsSince ? deadline : null,
  };
}
