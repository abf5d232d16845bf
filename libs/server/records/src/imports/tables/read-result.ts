import { isPartOfName, nameKey, turnedRound } from '@scorebook/domain';
import { leader, ok, SEATS, type BySeat, type Game, type Result, type Seat } from '@scorebook/games-core';
import type { ResultBySeat } from '@scorebook/records';
import { nameIn, saysForfeit, scoreIn, type Written } from './scores';
import { refuse } from './wording';
import type { Colour } from '../source/words';

/** What one row says of its result. */
export interface ResultCells {
  readonly names: BySeat<string>;
  /** Two columns of scores are joined by a colon. */
  readonly score: string;
  readonly winner: string;
  /** The players come as winner and loser. */
  readonly winnerFirst: boolean;
  /** Of the first player. */
  readonly colour: Colour;
}

/** In points as people count them, with a half for a draw. */
export type TableResult = Omit<ResultBySeat, 'score'> & { readonly points: BySeat<number> | null };

type Verdict = Pick<TableResult, 'winner' | 'forfeit'>;

const NO_RESULT = /^[\s?*.:–—-]*$/;

function seatNamed(cell: string, names: BySeat<string>): Seat | undefined {
  const name = nameIn(cell);
  const equal = SEATS.filter((seat) => names[seat] === name || nameKey(names[seat]) === nameKey(name));
  const [seat, other] = equal.length > 0 ? equal : SEATS.filter((each) => isPartOfName(names[each], name));
  return other === undefined ? seat : undefined;
}

/**
 * Interprets written results for one kind of game. A column uses one notation throughout, so all its cells help to read
 * each.
 */
export class ResultReader {
  private readonly written = new Map<string, Written | null>();
  private readonly alone = new Set<number>();
  private readonly pairs: BySeat<number>[] = [];
  /** Draughts players give 2 points for a win, and 1 for a draw. */
  private readonly doubles: boolean;
  private readonly countsGames: boolean;
  private readonly traits: Readonly<
    Record<'halves' | 'onePoint' | 'lowerFirst' | 'zeroFirst' | 'pools' | 'byLetter', boolean>
  >;

  constructor({ kind, scoreScale }: Game, scores: Iterable<string>) {
    this.doubles = kind === 'draughts';
    this.countsGames = scoreScale > 1;
    for (const text of scores) {
      const written = this.written.has(text) ? null : this.scoreIn(text);
      if (written?.type === 'points') this.alone.add(written.points);
      if (written?.type === 'pair' && !written.forfeit) this.pairs.push(written.points);
    }
    const cells = new Set([...this.written.keys()].map((text) => text.toLowerCase()));
    this.traits = {
      halves: this.alone.has(0.5),
      onePoint: this.pairs.some(([first, second]) => first + second === 1),
      lowerFirst: this.pairs.some(([first, second]) => first < second),
      zeroFirst: [...cells].some((text) => /^0-[1-9]/.test(text)),
      pools: cells.has('x') && !this.alone.has(0),
      byLetter: cells.has('b'),
    };
  }

  read(cells: ResultCells): Result<TableResult> {
    const named = this.winnerIn(cells);
    if (named === undefined) return refuse('winner-unknown', { value: cells.winner });
    const { score } = cells;
    const seat = /\p{L}/u.test(score) ? seatNamed(score, cells.names) : undefined;
    const written: Written | null =
      seat === undefined ? this.scoreIn(score) : { type: 'side', winner: seat, forfeit: false };
    if (!written) {
      const forfeit = saysForfeit(score);
      if (!forfeit && !NO_RESULT.test(score)) return refuse('result-unreadable', { value: score });
      return named
        ? ok({ winner: named.winner, forfeit: forfeit || named.forfeit, points: null })
        : refuse('result-missing');
    }
    const result = this.meaningOf(written, cells, named);
    if (!result.ok || !named || result.value.winner === named.winner) return result;
    if (cells.winnerFirst && result.value.winner === null) return result;
    // Beside a column of winners, scores are often written with the higher number first.
    const { points, winner } = result.value;
    const isMatch = points !== null && !this.traits.lowerFirst && (!this.countsGames || points[0] + points[1] > 1);
    const mayTurn =
      written.type === 'pair' && winner !== null && named.winner !== null && (cells.winnerFirst || isMatch);
    return mayTurn
      ? ok({ ...result.value, winner: named.winner, points: points && turnedRound(points) })
      : refuse('result-contradicts-winner', { value: score, winner: cells.winner });
  }

  private scoreIn(text: string): Written | null {
    if (!this.written.has(text)) this.written.set(text, scoreIn(text));
    return this.written.get(text) ?? null;
  }

  /** Null where the row names none, and undefined where it names somebody else. */
  private winnerIn({ winner, names, winnerFirst, colour }: ResultCells): Verdict | null | undefined {
    if (winnerFirst) return { winner: 0, forfeit: false };
    if (NO_RESULT.test(winner)) return null;
    const seat = /^[12]$/.test(winner) ? (winner === '1' ? 0 : 1) : seatNamed(winner, names);
    if (seat !== undefined) return { winner: seat, forfeit: false };
    const written = this.scoreIn(winner);
    if (written?.type === 'colour') return { winner: written.winner === colour ? 0 : 1, forfeit: false };
    if (written?.type === 'side') return written;
    const points = written?.type === 'pair' ? written.points : written?.type === 'points' ? [written.points] : null;
    return points?.every((each) => each === 0.5) ? { winner: null, forfeit: false } : undefined;
  }

  private meaningOf(
    written: Written,
    { score, colour, winnerFirst }: ResultCells,
    named: Verdict | null,
  ): Result<TableResult> {
    switch (written.type) {
      case 'side':
        return this.traits.byLetter && /^w$/i.test(score)
          ? ok({ winner: colour === 'white' ? 0 : 1, forfeit: false, points: null })
          : ok({ winner: written.winner, forfeit: written.forfeit, points: null });
      case 'colour':
        return winnerFirst
          ? refuse('result-unreadable', { value: score })
          : ok({ winner: written.winner === colour ? 0 : 1, forfeit: false, points: null });
      case 'points':
        return this.fromOneNumber(written.points, written.forfeit, score);
      case 'pair':
        return this.fromPair(written.points, written.forfeit, score);
      case 'date': {
        const [high = 0, low = 0] = written.numbers?.toSorted((a, b) => b - a) ?? [];
        // If "0-1" is still text elsewhere in the column, a date with a zero can only have been "1-0", a win for the
        // first player.
        const winner = high === low ? null : low === 0 && this.traits.zeroFirst ? 0 : (named?.winner ?? undefined);
        if (!written.numbers || winner === undefined) return refuse('score-became-date', { value: score });
        return this.fromPair(winner === 1 ? [low, high] : [high, low], false, score);
      }
    }
  }

  private fromOneNumber(points: number, forfeit: boolean, value: string): Result<TableResult> {
    const { alone, doubles, traits } = this;
    const ofTwo = alone.has(2) && !traits.halves;
    let meanings: Readonly<Record<number, Seat | null>> = { 1: 0, 0.5: null, 0: 1 };
    if (traits.pools) meanings = { 1: 0, 2: 1 };
    else if (doubles && !traits.halves)
      meanings = ofTwo ? { 2: 0, 1: null, 0: 1 } : traits.onePoint ? meanings : { 0: 1 };
    else if (this.countsGames ? ofTwo && this.pairs.length === 0 : [...alone].some((each) => each > 1)) meanings = {};
    const winner = meanings[points];
    return winner === undefined ? refuse('result-one-number', { value }) : ok({ winner, forfeit, points: null });
  }

  private fromPair(written: BySeat<number>, forfeit: boolean, value: string): Result<TableResult> {
    const total = written[0] + written[1];
    if (forfeit || (total === 0 && this.countsGames))
      return total > 0 && leader(written) === null
        ? refuse('result-unreadable', { value })
        : ok({ winner: leader(written), forfeit: true, points: null });
    if (total === 0) return refuse('result-missing');
    const halve =
      this.doubles && written.every(Number.isInteger) && (total === 2 || (total % 2 === 0 && !this.traits.onePoint));
    const points = halve ? ([written[0] / 2, written[1] / 2] as const) : written;
    return ok({ winner: leader(points), forfeit: false, points });
  }
}
