import type { GameEnded } from '@scorebook/games-core';
import { endedBy, gameEnded } from '../advance';
import type { Side, TurnRules } from '../turn-rules';
import { quoted, report } from './findings';
import { plainResult, saysForfeit } from './forfeits';
import type { MainLine } from './main-line';
import { tagOf, type WrittenGame } from './written';

export const FORFEIT = 'forfeit';
export const DOUBLE_FORFEIT = 'double-forfeit';
export const UNFINISHED = '*';

/** The left number is always that of side 0. */
type Verdict = Side | 'draw' | typeof DOUBLE_FORFEIT | typeof UNFINISHED;

const VERDICTS: readonly (readonly [RegExp, Verdict])[] = [
  [/^[*?-]?$/, UNFINISHED],
  [/^(?:[12]-0|\+[-/]?-)$/, 0],
  [/^(?:0-[12]|-[-/]?\+)$/, 1],
  [/^(?:1\/2(?:-1\/2)?|½-½|0[.,]5-0[.,]5|1[+-]?-1[+-]?)$/, 'draw'],
  [/^(?:0-0|-[-/]-)$/, DOUBLE_FORFEIT],
];

/** Undefined for a result on a scale that is not understood. */
function verdictOf(result: string): Verdict | undefined {
  if (result === UNFINISHED) return UNFINISHED;
  const { score } = plainResult(result);
  return VERDICTS.find(([pattern]) => pattern.test(score))?.[1];
}

/** Some results look like moves: Delft's `4-6`, and `0-0` in chess. */
export function takeResultFromMoves(game: WrittenGame): void {
  if (game.closing !== undefined || game.moves.length === 0) return;
  if (game.moves.at(-1)?.text !== tagOf(game, 'Result')) return;
  game.closing = game.moves.pop()?.text;
  const warned = game.findings.findIndex(({ code }) => code === 'no-closing-result');
  if (warned >= 0) game.findings.splice(warned, 1);
}

function statedResult(game: WrittenGame, findings: MainLine<unknown>['findings']): string {
  const { closing = UNFINISHED, line } = game;
  const result = quoted(tagOf(game, 'Result') ?? UNFINISHED);
  const [tagged, closed] = [verdictOf(result), verdictOf(closing)];
  if (tagged === UNFINISHED) return closing;
  if (closed !== UNFINISHED && closed !== tagged) report(findings, 'results-differ', { line }, { closing, result });
  return result;
}

function isForfeit(game: WrittenGame, result: string): boolean {
  const { closing = UNFINISHED, moves, comment } = game;
  const marked = [result, closing].some((each) => plainResult(each).forfeit && verdictOf(each) === verdictOf(result));
  return marked || saysForfeit(tagOf(game, 'Termination') ?? (moves.length === 0 ? comment : undefined));
}

/** Undefined for a game that has no result. */
export function endOf<Play>(rules: TurnRules<Play>, game: WrittenGame, main: MainLine<Play>): GameEnded | undefined {
  const { line } = game;
  const result = statedResult(game, main.findings);
  const termination = tagOf(game, 'Termination') ?? '';
  const stated = verdictOf(result);
  const verdict = stated === UNFINISHED && /^double[- ]forfeit$/i.test(termination) ? DOUBLE_FORFEIT : stated;
  if (verdict === undefined) report(main.findings, 'result-unknown', { line }, { result });
  if (verdict === undefined || verdict === UNFINISHED) return undefined;
  if (verdict === DOUBLE_FORFEIT) return { ...gameEnded(null, DOUBLE_FORFEIT), points: 0 };

  const winner = verdict === 'draw' ? null : verdict;
  if (isForfeit(game, result)) {
    if (winner !== null) return gameEnded(winner, FORFEIT);
    if (game.moves.length === 0) return void report(main.findings, 'unplayed-draw', { line });
  }
  const reachedEnd = main.unplayed === undefined;
  const ending = reachedEnd ? rules.ending(main.end) : null;
  if (ending?.winner === winner) return endedBy({ first: 0 }, ending);
  if (ending && ending.winner !== null) report(main.findings, 'result-contradicts-board', { line }, { result });
  if (/\b(?:time|outoftime|timeout)\b/i.test(termination))
    return gameEnded(winner, winner === null ? 'time-draw' : 'time');
  const claim = reachedEnd && !ending && winner === null && rules.claim(main.end);
  return claim ? endedBy({ first: 0 }, claim) : gameEnded(winner, 'recorded');
}
