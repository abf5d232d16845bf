import type { Crosstable, RoundEntry, TeamPoints, TeamTerms } from '../crosstable';
import { otherScore, tableIn, type TeamScore } from '../team-scores';
import { summed, sumOf, type Calculation } from './arithmetic';
import { buchholz, sonnebornBerger, sonnebornBergerCut } from './buchholz';
import { calculatorFor, NO_VALUE } from './calculators';
import { parseTiebreak, suitsRoundRobin } from './codes';
import { directEncounter } from './direct-encounter';
import type { Term, Tiebreak } from './model';
import { scorecardsOf, termOf, type Scorecard, type Scorecards } from './scorecards';

function scoreNamed(letter: string): TeamScore {
  return letter === 'M' ? 'matchPoints' : 'gamePoints';
}

/** The team tie-breaks of C.07, Art. 12 and 13. Most are those of players, with a match for a game, in one of the two scores. */
export class TeamCards {
  /** In the primary score. */
  readonly cards: Scorecards;
  private readonly byScore: Readonly<Record<TeamScore, Scorecards>>;
  private readonly penalties: ReadonlyMap<string, TeamPoints | undefined>;

  constructor(
    table: Crosstable,
    private readonly terms: TeamTerms,
  ) {
    this.byScore = { matchPoints: scorecardsOf(table), gamePoints: scorecardsOf(tableIn('gamePoints', table, terms)) };
    this.cards = this.byScore[terms.primary];
    this.penalties = new Map(table.players.map(({ id, penalty }) => [id, penalty]));
  }

  totalsOf(card: Scorecard): TeamPoints {
    return { matchPoints: this.total('matchPoints', card).value, gamePoints: this.total('gamePoints', card).value };
  }

  calculatorFor(tiebreak: Tiebreak, group: readonly Scorecard[]): (card: Scorecard) => Calculation {
    const secondary = otherScore(this.terms.primary);
    if (!this.cards.swiss && !suitsRoundRobin(tiebreak)) return () => NO_VALUE;
    const [, valued, won = '', cut] = /^E([MG])([MG])SB(-C1)?$/.exec(tiebreak) ?? [];
    if (valued) return (card) => this.sonnebornBerger(card, scoreNamed(valued), scoreNamed(won), cut !== undefined);
    const [, plain, named, modifier = ''] = /^(BH)(?::([MG])P)?(-\w+)?$/.exec(tiebreak) ?? [];
    const asForPlayers = plain && parseTiebreak(plain + modifier);
    if (asForPlayers) {
      const score = named ? scoreNamed(named) : this.terms.primary;
      return (card) => calculatorFor(asForPlayers, [], this.byScore[score])(this.cardIn(score, card));
    }
    if (tiebreak === 'MPvGP') return (card) => this.total(secondary, card);
    if (tiebreak === 'EDE') return directEncounter(group, this.cards, this.byScore[secondary]);
    if (tiebreak === 'SSSC') return (card) => this.scoresAndStrength(card, secondary);
    return (card) => this.byBoards(tiebreak, card);
  }

  private cardIn(score: TeamScore, card: Scorecard): Scorecard {
    return this.byScore[score].byPlayer.get(card.id) ?? card;
  }

  private total(score: TeamScore, card: Scorecard): Calculation & { value: number } {
    const penalty = this.penalties.get(card.id)?.[score];
    return summed([
      ...this.cardIn(score, card).results.map((result) => termOf(result, result.points)),
      ...(penalty ? [{ round: null, opponent: null, value: -penalty, note: 'penalty' } as const] : []),
    ]);
  }

  /** The opponents are valued in one score, and the points against them are taken in another. */
  private sonnebornBerger(card: Scorecard, valued: TeamScore, won: TeamScore, cut: boolean): Calculation {
    const [own, { results: taken }] = [this.cardIn(valued, card), this.cardIn(won, card)];
    const results = own.results.map((result, index) => ({ ...result, points: taken[index]?.points ?? 0 }));
    return (cut ? sonnebornBergerCut : sonnebornBerger)({ ...own, results }, this.byScore[valued]);
  }

  /** Buchholz is scaled down, so that it weighs about as much as the secondary score. */
  private scoresAndStrength(card: Scorecard, secondary: TeamScore): Calculation {
    const { rounds, table } = this.cards;
    const divisor = Math.max(1, Math.floor((rounds * table.scoring.win) / this.byScore[secondary].table.scoring.win));
    const [own, strength] = [this.total(secondary, card).value, buchholz(card, this.cards).value];
    const terms: Term[] = [
      { round: null, opponent: null, value: own, note: 'secondary-score' },
      { round: null, opponent: null, value: strength, times: 1 / divisor, note: 'buchholz' },
    ];
    return { value: Math.round(1e4 * (own + strength / divisor)) / 1e4, method: 'sum', terms };
  }

  /** The pairing bye is a win on every board, whatever it paid. */
  private boardsOf(entry: RoundEntry): readonly number[] {
    const { win, draw } = this.terms.gameScoring;
    if (entry.type !== 'bye' && entry.boards) return entry.boards;
    const worth = entry.type === 'bye' ? { pairing: win, full: win, half: draw, zero: 0 }[entry.bye] : 0;
    return Array<number>(this.terms.boards).fill(entry.type === 'forfeit' && entry.outcome === 'win' ? win : worth);
  }

  private byBoards(tiebreak: Tiebreak, { results }: Scorecard): Calculation {
    const rounds = results.map(({ entry }) => this.boardsOf(entry));
    const sums = Array.from({ length: this.terms.boards }, (_, board) => sumOf(rounds.map((each) => each[board] ?? 0)));
    const terms = sums.map((value, index) => ({ round: null, opponent: null, board: index + 1, value }));
    if (tiebreak === 'BC')
      return { ...summed(terms.map((term) => ({ ...term, times: term.board }))), method: 'lowest-sum' };
    if (tiebreak !== 'TBR' && tiebreak !== 'BBE') return NO_VALUE;
    const sequence = tiebreak === 'TBR' ? sums : sums.slice(1).map((_, left) => sumOf(sums.slice(0, -1 - left)));
    return { value: sequence[0] ?? null, method: 'sequence', terms, sequence };
  }
}
