import { searchDraughts, type SearchLimits } from '@scorebook/draughts-engine';

/** The game so far. */
export interface Turn {
  readonly variant: string;
  /** From the ordinary start. */
  readonly moves: readonly string[];
  /** The FEN before each move, and lastly that on the board. */
  readonly positions: readonly string[];
  /** The legal moves, of which there are at least two. */
  readonly choices: readonly { readonly move: string; readonly position: string }[];
  /** The index in `positions` before which nothing matters to a draw rule. */
  readonly since: number;
}

export interface Reply {
  readonly move: string;
  /** The processor time of the search alone. */
  readonly milliseconds: number;
}

export type Player = (turn: Turn) => Promise<Reply>;

/** That of all this process's threads, in milliseconds. Other work on the machine does not count in it. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function ourPlayer(limits: () => SearchLimits): Player {
  return async ({ variant, moves, positions, since }) => {
    const request = { variant, position: positions[since] ?? null, moves: moves.slice(since), limits: limits() };
    const started = processorTime();
    const report = searchDraughts(request, { now: processorTime });
    const milliseconds = processorTime() - started;
    const move = report.ok ? report.value.lines[0]?.moves[0] : undefined;
    if (move === undefined) throw new Error(`The engine found no move in ${positions.at(-1)}.`);
    return { move, milliseconds };
  };
}
