import type { Crosstable, RoundEntry } from '../crosstable';
import { averaged, dropping, least, productOf, summed, sumOf, withoutHighest, type Calculation } from './arithmetic';
import type { Term } from './model';
import {
  isVoluntary,
  meetingsOf,
  playedGamesOf,
  remembered,
  scorecardsOf,
  termOf,
  type RoundResult,
  type Scorecard,
  type Scorecards,
} from './scorecards';

/** An unplayed round in a Swiss counts as a game against someone on the player's own score, up to a cap (Art. 16). */
function opponentValue(result: RoundResult, card: Scorecard, { swiss, rounds, table }: Scorecards): Term {
  const { entry, opponent } = result;
  const cap = opponent?.adjusted ?? sumOf([rounds * table.scoring.draw]);
  if (swiss && entry.type !== 'game') return termOf(result, Math.min(card.points, cap));
  const term = termOf(result, cap);
  return cap === opponent?.points ? term : { ...term, note: 'adjusted-score' };
}

function opponentValues(card: Scorecard, cards: Scorecards): Term[] {
  return card.results.map((result) => opponentValue(result, card, cards));
}

function ofVoluntaryRounds(terms: readonly Term[], { results }: Scorecard): Term[] {
  const rounds = results.filter(({ entry }) => isVoluntary(entry)).map(({ round }) => round);
  return terms.filter(({ round }) => round !== null && rounds.includes(round));
}

/** Drops the lowest term. If the player chose to miss any rounds, it drops the lowest of those instead. */
function cut(terms: readonly Term[], card: Scorecard): Term[] {
  return dropping(terms, least(ofVoluntaryRounds(terms, card)) ?? least(terms));
}

export function buchholz(card: Scorecard, cards: Scorecards): Calculation & { value: number } {
  return summed(opponentValues(card, cards));
}

export function buchholzCutOne(card: Scorecard, cards: Scorecards): Calculation {
  return summed(cut(opponentValues(card, cards), card));
}

export function buchholzCutTwo(card: Scorecard, cards: Scorecards): Calculation {
  return summed(cut(cut(opponentValues(card, cards), card), card));
}

export function buchholzMedian(card: Scorecard, cards: Scorecards): Calculation {
  return summed(withoutHighest(cut(opponentValues(card, cards), card)));
}

function withLastRoundDrawn(table: Crosstable): Crosstable {
  const drawn = (entry: RoundEntry | null): RoundEntry | null =>
    entry && entry.type !== 'bye'
      ? { type: 'game', opponent: entry.opponent, colour: entry.colour, outcome: 'draw' }
      : entry;
  const players = table.players.map((player) => ({
    ...player,
    rounds: [...player.rounds.slice(0, -1), ...player.rounds.slice(-1).map(drawn)],
  }));
  return { ...table, players };
}

const foreCardsOf = remembered<Scorecards, Scorecards>();

export function foreBuchholz({ id }: Scorecard, cards: Scorecards): Calculation {
  const fore = foreCardsOf(cards, () => scorecardsOf(withLastRoundDrawn(cards.table)));
  const card = fore.byPlayer.get(id);
  const explained = (term: Term): Term => {
    const real = term.note === undefined && term.opponent !== null ? cards.byPlayer.get(term.opponent) : undefined;
    return real && real.points !== term.value ? { ...term, note: 'last-round-drawn' } : term;
  };
  return summed(card ? opponentValues(card, fore).map(explained) : []);
}

const buchholzOf = remembered<Scorecard, number>();

export function averageOfOpponentsBuchholz(card: Scorecard, cards: Scorecards): Calculation {
  const valueOf = (opponent: Scorecard): number => buchholzOf(opponent, () => buchholz(opponent, cards).value);
  return averaged(
    playedGamesOf(card).map((game) => termOf(game, valueOf(game.opponent))),
    2,
  );
}

function products(card: Scorecard, cards: Scorecards): Term[] {
  const results = cards.swiss ? card.results : meetingsOf(card);
  return results.map((result) => Object.assign(opponentValue(result, card, cards), { times: result.points }));
}

export function sonnebornBerger(card: Scorecard, cards: Scorecards): Calculation {
  return summed(products(card, cards));
}

/** Cuts the weakest opponent's product, or the smallest product of a missed round if that is larger. */
export function sonnebornBergerCut(card: Scorecard, cards: Scorecards): Calculation {
  const terms = products(card, cards);
  const lowestValue = least(terms)?.value;
  const weakest = least(
    terms.filter(({ value }) => value === lowestValue),
    productOf,
  );
  const missed = cards.swiss ? least(ofVoluntaryRounds(terms, card), productOf) : undefined;
  return summed(dropping(terms, missed && weakest && productOf(missed) >= productOf(weakest) ? missed : weakest));
}
