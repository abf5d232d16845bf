import type { FinishedReview, ReviewFigures } from '@scorebook/contracts';
import { replayOf, type Analysis, type ReviewedMatch, type Severity } from '@scorebook/domain';
import type { Seat } from '@scorebook/games-core';

function figuresOf({ figures, games }: Analysis, seat: Seat): ReviewFigures {
  const own = games.flatMap(({ mistakes }) => mistakes).filter((mistake) => mistake.seat === seat);
  const count = (severity: Severity): number => own.filter((mistake) => mistake.severity === severity).length;
  return {
    ...figures[seat],
    counts: { inaccuracy: count('inaccuracy'), mistake: count('mistake'), blunder: count('blunder') },
  };
}

/** An analysis is stored by facts, which never change. It is shown by the frames of one game's replay. */
export function shownAnalysis(analysis: Analysis, { state, games }: ReviewedMatch, game: number): FinishedReview {
  const { evaluations = [], mistakes = [] } = analysis.games[game - 1] ?? {};
  const annotations = Object.fromEntries(
    mistakes.map(({ fact, better }) => [fact, { variations: better ? [[{ fact: better }]] : [] }]),
  );
  const annotated = games.slice(0, game).map((recorded) => ({ ...recorded, annotations }));
  const { frames } = replayOf(state, annotated, game);
  const steps = new Map(frames.flatMap(({ facts }, step) => facts.map((fact) => [fact, step] as const)));

  return {
    status: 'done',
    engine: analysis.engine,
    measure: analysis.measure,
    figures: [figuresOf(analysis, 0), figuresOf(analysis, 1)],
    game,
    legal: games[game - 1]?.legal ?? true,
    evaluations: evaluations.map(({ fact, ...evaluation }) => ({ step: steps.get(fact) ?? 0, ...evaluation })),
    mistakes: mistakes.map(({ fact, ...mistake }) => {
      const step = steps.get(fact) ?? 0;
      const frame = frames[step]?.variations?.[0]?.[0];
      const better = frame ? { step: frame.step, position: frame.position, view: frame.view, findings: [] } : null;
      return { ...mistake, step, better };
    }),
  };
}
