import type { EngineLines, FinishedReview, Replay, ReviewMistake, Step } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { freePlayOf } from '@scorebook/study';

export interface Exercise extends ReviewMistake {
  /** Of the position before the mistake. */
  readonly view: unknown;
  readonly played: Step;
}

/** `other` is a move that is not the review's, and that no engine has been asked about. */
export type Verdict = 'best' | 'good' | 'same' | 'worse' | 'other';

export function exercisesOf({ mistakes }: FinishedReview, { frames }: Replay, seat: Seat): Exercise[] {
  return mistakes.flatMap((mistake) => {
    const [before, played] = [frames[mistake.step - 1], frames[mistake.step]?.step];
    return mistake.seat === seat && before && played ? { ...mistake, view: before.view, played } : [];
  });
}

/** Moves are compared by where they lead, since one play can be written in several ways. */
function isSameMove(kind: string, view: unknown, first: string, second: string | null | undefined): boolean {
  const rules = freePlayOf(kind);
  const [one, other] = [rules.play(view, first), rules.play(view, second ?? '')];
  return one.ok && other.ok && rules.positionOf(one.value.view) === rules.positionOf(other.value.view);
}

export function verdictOfReview(kind: string, { view, better, played }: Exercise, move: string): Verdict {
  const { moveOf } = freePlayOf(kind);
  if (isSameMove(kind, view, move, better?.step && moveOf(better.step))) return 'best';
  return isSameMove(kind, view, move, moveOf(played)) ? 'same' : 'other';
}

export function verdictOfLines(kind: string, { view }: Exercise, move: string, answer: EngineLines): Verdict {
  if (answer.status !== 'done') return 'other';
  const line = answer.lines.find(({ moves }) => isSameMove(kind, view, move, moves[0]));
  if (line) return line.grade === null ? 'good' : 'worse';
  // If even the last line is sound, so may be a move that is not listed.
  return answer.lines.at(-1)?.grade === null ? 'other' : 'worse';
}
