import { dropping, summed, sumOf, type Calculation } from './arithmetic';
import type { Term } from './model';
import { meetingsOf, termOf, type Meeting, type RoundResult, type Scorecard, type Scorecards } from './scorecards';

function counted(results: readonly RoundResult[]): Calculation {
  return summed(results.map((result) => termOf(result, 1)));
}

function isWon({ entry }: RoundResult): boolean {
  return entry.type !== 'bye' && entry.outcome === 'win';
}

function hadBlack({ entry }: RoundResult): boolean {
  return entry.type !== 'bye' && entry.colour === 'black';
}

/** In a round robin a forfeit win counts as a game, and a forfeit loss does not (C.07, Art. 15.2). */
function gamesOf(card: Scorecard, { swiss }: Scorecards): Meeting[] {
  return meetingsOf(card).filter((meeting) => meeting.entry.type === 'game' || (!swiss && isWon(meeting)));
}

export function wins({ results }: Scorecard, { table }: Scorecards): Calculation {
  const paysWin = ({ entry, points }: RoundResult): boolean => entry.type === 'bye' && points >= table.scoring.win;
  return counted(results.filter((result) => isWon(result) || paysWin(result)));
}

export function gamesWon(card: Scorecard, cards: Scorecards): Calculation {
  return counted(gamesOf(card, cards).filter(isWon));
}

export function gamesWithBlack(card: Scorecard, cards: Scorecards): Calculation {
  return counted(gamesOf(card, cards).filter(hadBlack));
}

export function gamesWonWithBlack(card: Scorecard, cards: Scorecards): Calculation {
  return counted(gamesOf(card, cards).filter(hadBlack).filter(isWon));
}

function runningTotals({ results }: Scorecard, { rounds }: Scorecards): Term[] {
  const byRound = new Map(results.map(({ round, points }) => [round, points]));
  let total = 0;
  return Array.from({ length: rounds }, (_, index) => {
    total = sumOf([total, byRound.get(index + 1) ?? 0]);
    return { round: index + 1, opponent: null, value: total };
  });
}

export function progressiveScore(card: Scorecard, cards: Scorecards): Calculation {
  return summed(runningTotals(card, cards));
}

export function progressiveScoreCut(card: Scorecard, cards: Scorecards): Calculation {
  const terms = runningTotals(card, cards);
  return summed(dropping(terms, terms[0]));
}

/** Points won less points lost within matches. A match whose score is not known adds nothing. */
export function pointDifference({ results }: Scorecard): Calculation {
  return summed(
    results.flatMap((result) => {
      const score = result.entry.type === 'game' && result.entry.score;
      return score ? [termOf(result, sumOf([score[0], -score[1]]))] : [];
    }),
  );
}
