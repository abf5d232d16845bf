import { toTenths, type Crosstable, type RoundEntry, type TeamPoints, type TeamTerms } from './crosstable';

export type TeamScore = keyof TeamPoints;

export function otherScore(score: TeamScore): TeamScore {
  return score === 'matchPoints' ? 'gamePoints' : 'matchPoints';
}

export function sumOfBoards(boards: readonly number[]): number {
  return boards.reduce((sum, points) => sum + toTenths(points), 0) / 10;
}

/** A table of teams as one score sees it. In game points, a round without boards is worth its result on every board. */
export function tableIn(score: TeamScore, table: Crosstable, { boards, gameScoring }: TeamTerms): Crosstable {
  if (score === 'matchPoints') return table;
  const onAll = (points: number): number => (toTenths(points) * boards) / 10;
  const { win, draw, loss, pairingBye } = gameScoring;
  const scored = (entry: RoundEntry | null): RoundEntry | null =>
    entry && entry.type !== 'bye' && entry.boards && entry.outcome
      ? { ...entry, points: sumOfBoards(entry.boards) }
      : entry;
  return {
    ...table,
    scoring: { win: onAll(win), draw: onAll(draw), loss: onAll(loss), pairingBye },
    players: table.players.map((team) => ({ ...team, rounds: team.rounds.map(scored) })),
  };
}

export interface BoardResult {
  /** Of the first team, and of the second. */
  readonly points: readonly [number, number];
  readonly played: boolean;
}

export interface TeamMatchResult {
  readonly type: 'played' | 'forfeit' | 'double-forfeit';
  readonly winner: 0 | 1 | null;
}

/** More game points win. A match is played if any of its games was, and one that is level on defaults counts as a draw. */
export function teamMatchResult(boards: readonly BoardResult[]): TeamMatchResult {
  const total = (side: 0 | 1): number => sumOfBoards(boards.map(({ points }) => points[side]));
  const winner = total(0) === total(1) ? null : total(0) > total(1) ? 0 : 1;
  if (boards.some(({ played }) => played)) return { type: 'played', winner };
  return { type: winner !== null ? 'forfeit' : total(0) === 0 ? 'double-forfeit' : 'played', winner };
}

/** Each board's number times its points. Lower is better, since it favours the top boards. */
export function boardCount(boards: readonly number[]): number {
  return sumOfBoards(boards.map((points, index) => (index + 1) * points));
}
