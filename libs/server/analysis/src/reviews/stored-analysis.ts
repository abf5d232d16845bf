import { placeOpinions, type BackgammonFact, type BackgammonSettings } from '@scorebook/backgammon';
import { equityFigures, type Analysis, type ReviewedMatch, type ReviewFigures } from '@scorebook/review';
import type { BySeat, Seat } from '@scorebook/games-core';
import { Notebook } from '../engines/notebook';

/** The review that came with a match's file, graded as an engine's is. Only eXtreme Gammon's files hold one. */
export function storedAnalysis({ state, games }: ReviewedMatch): Analysis | null {
  const first = games.find(({ review }) => review)?.review;
  if (!first) return null;
  const notebook = new Notebook('equity', games.length);
  const lucks: BySeat<number[]> = [[], []];
  for (const [game, { review, facts }] of games.entries()) {
    const opinions = review && placeOpinions(review, state.settings as BackgammonSettings, facts as BackgammonFact[]);
    for (const { index, seat, decision, loss, luck, chance, better } of opinions ?? []) {
      if (loss !== undefined) notebook.grade({ game, index }, seat, { decision, loss }, better);
      if (chance !== undefined) notebook.evaluate({ game, index }, seat, { chance });
      if (luck !== undefined) lucks[seat].push(luck);
    }
  }

  /** Which cube decisions eXtreme Gammon counts in its PR is not known, so the plays and the cube are given apart. */
  function figuresOf(seat: Seat): ReviewFigures {
    const graded = notebook.decisions[seat];
    const { decisions, pr } = equityFigures(
      graded.filter(({ decision }) => decision === 'move'),
      [],
    );
    const { cubeErrors, luck } = equityFigures(graded, lucks[seat]);
    const cubeLoss = graded.reduce((sum, { decision, loss }) => (decision === 'move' ? sum : sum + loss), 0);
    return { decisions, checkerPr: pr, cubeErrors, cubeLoss, luck: lucks[seat].length > 0 ? luck : undefined };
  }

  return {
    engine: {
      name: first.program,
      level: games.every(({ review }) => (review ?? first).level === first.level) ? first.level : undefined,
    },
    measure: notebook.measure,
    figures: [figuresOf(0), figuresOf(1)],
    games: notebook.games,
  };
}
