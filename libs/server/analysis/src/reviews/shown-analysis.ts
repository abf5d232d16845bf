import type { FinishedReview, Frame, ReviewFigures, ReviewSource } from '@scorebook/contracts';
import { replayOf, type ReplayFrame } from '@scorebook/domain';
import type { Analysis, ReviewedMatch, Severity } from '@scorebook/review';
import type { Seat } from '@scorebook/games-core';
import type { Visit } from './live-positions';

function figuresOf({ figures, games }: Analysis, seat: Seat): ReviewFigures {
  const own = games.flatMap(({ mistakes }) => mistakes).filter((mistake) => mistake.seat === seat);
  const count = (severity: Severity): number => own.filter((mistake) => mistake.severity === severity).length;
  return {
    ...figures[seat],
    counts: { inaccuracy: count('inaccuracy'), mistake: count('mistake'), blunder: count('blunder') },
  };
}

function bareFrame({ step, position, view }: ReplayFrame): Frame {
  return { step, position, view, findings: [] };
}

/** An analysis is stored by facts, which never change. It is shown by the frames of one game's replay. */
export function shownAnalysis(
  analysis: Analysis,
  { state, games }: ReviewedMatch,
  game: number,
  hidden: readonly Visit[] = [],
  source: ReviewSource = 'engine',
): FinishedReview {
  const unsaid = new Set(hidden.filter((visit) => visit.game === game - 1).map(({ fact }) => fact));
  const whole = analysis.games[game - 1];
  const evaluations = whole?.evaluations.filter(({ fact }) => !unsaid.has(fact)) ?? [];
  // A mistake tells of the position before the move, and of the one after it.
  const mistakes = whole?.mistakes.filter(({ fact }) => !unsaid.has(fact - 1) && !unsaid.has(fact)) ?? [];
  const annotations = Object.fromEntries(
    mistakes.map(({ fact, better, line = [] }) => [
      fact,
      { variations: better ? [[better, ...line].map((each) => ({ fact: each }))] : [] },
    ]),
  );
  const annotated = games.slice(0, game).map((recorded) => ({ ...recorded, annotations }));
  const { frames } = replayOf(state, annotated, game);
  const steps = new Map(frames.flatMap(({ facts }, step) => facts.map((fact) => [fact, step] as const)));

  return {
    status: 'done',
    source,
    analysed: source === 'engine' || games[game - 1]?.review !== undefined,
    engine: analysis.engine,
    measure: analysis.measure,
    figures: [figuresOf(analysis, 0), figuresOf(analysis, 1)],
    game,
    legal: games[game - 1]?.legal ?? true,
    hidesOpening: unsaid.size > 0,
    evaluations: evaluations.map(({ fact, ...evaluation }) => ({ step: steps.get(fact) ?? 0, ...evaluation })),
    mistakes: mistakes.map(({ fact, ...mistake }) => {
      const step = steps.get(fact) ?? 0;
      const [better = null, ...line] = (frames[step]?.variations?.[0] ?? []).map(bareFrame);
      return { ...mistake, step, better, line };
    }),
  };
}
