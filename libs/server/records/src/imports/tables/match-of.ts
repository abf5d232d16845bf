import { chooseGame, fromPoints, type ChosenGame } from '@scorebook/domain';
import { isNothing } from '@scorebook/files';
import { ok, type Result } from '@scorebook/games-core';
import type { ResultBySeat } from '@scorebook/records';
import type { TableResult } from './read-result';
import { refuse } from './wording';

export interface TableMatch {
  /** Null where nothing shows it. */
  readonly length: number | null;
  readonly result: ResultBySeat;
  /**
   * Set if the row gives no length for a backgammon match: whether it was taken from the score, or there was nothing to
   * go by.
   */
  readonly assumed?: 'score' | 'nothing';
}

const LENGTH = /^(?:to )?(\d{1,3})(?:[.,]0+)?[ -]?(?:p\p{L}*\.?(?: match)?)?$/iu;
const UNLIMITED = /^(?:0|money(?: ?game)?|unlimited|korlátlan|∞)$/i;

/** Undefined for a cell that cannot be read. */
function lengthIn(cell: string): number | null | undefined {
  if (UNLIMITED.test(cell)) return 0;
  if (isNothing(cell)) return null;
  const digits = LENGTH.exec(cell)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/**
 * The last game may take the winner past the match length, so the score proves the length only if it is one point
 * apart.
 */
function ofBackgammon(
  { points, forfeit }: TableResult,
  given: number | null,
  answer: number | null,
): Pick<TableMatch, 'length' | 'assumed'> & Pick<TableResult, 'points'> {
  const [high = 0, low = 0] = points?.toSorted((a, b) => b - a) ?? [];
  // "1-0" is also how people write that the first player won, whatever the length.
  if (high + low <= 1) {
    const length = given ?? answer;
    const assumed = length === null && !forfeit ? 'nothing' : undefined;
    return { length, assumed, points: (length ?? 1) <= 1 ? points : null };
  }
  return { length: given ?? high, assumed: given === null && high > low + 1 ? 'score' : undefined, points };
}

/** `answer` is the length that the person has given for matches whose rows show none. */
export function matchOf(
  { game, settings }: ChosenGame,
  read: TableResult,
  cell: string,
  answer: number | null,
): Result<TableMatch> {
  const given = lengthIn(cell);
  if (given === undefined) return refuse('length-unreadable', { value: cell });
  // An arbiter's award: a draw for one player, and a loss for the other.
  if (game.scoreScale > 1 && String(read.points?.toSorted()) === '0,0.5')
    return ok({
      length: given,
      result: { winner: null, forfeit: false, score: null, losers: [read.winner === 0 ? 1 : 0] },
    });
  const games = read.points && read.points[0] + read.points[1];
  const { points, ...terms } =
    game.scoreScale === 1
      ? ofBackgammon(read, given, answer)
      : { points: read.points, length: given ?? (games && Math.ceil(games)) };
  const chosen = chooseGame({ kind: game.kind, variant: settings.variant, length: terms.length ?? 1 });
  if (!chosen.ok) return chosen;
  const score = points && fromPoints(game, points);
  if (score && !score.ok) return score;
  const result = { winner: read.winner, forfeit: read.forfeit, score: score && score.value };
  const refusal = read.forfeit ? null : game.checkResult(chosen.value.settings, result.winner, result.score);
  return refusal ? { ok: false, refusal } : ok({ ...terms, result });
}
