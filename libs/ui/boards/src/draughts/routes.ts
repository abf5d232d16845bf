import type { DraughtsMove, DraughtsRoute } from '@scorebook/draughts';

export interface Way {
  readonly move: DraughtsMove;
  readonly route: DraughtsRoute;
}

/** What may follow the squares entered so far. */
export interface Choices {
  /** The squares jumped so far. */
  readonly taken: readonly string[];
  /** The next landing squares, each with the move that it completes, if it does. */
  readonly steps: ReadonlyMap<string, Way | null>;
  /** Farther squares on which just one move ends, so that the jumps between need not be entered. */
  readonly finishes: ReadonlyMap<string, Way>;
  /** Farther squares on which different moves end. */
  readonly ambiguous: ReadonlySet<string>;
}

export function beginsWith(path: readonly string[], start: readonly string[]): boolean {
  return start.every((square, index) => path[index] === square);
}

export function choicesAfter(moves: readonly DraughtsMove[], path: readonly string[]): Choices {
  const ways = moves
    .flatMap((move) => move.routes.map((route) => ({ move, route })))
    .filter(({ route }) => path.length > 0 && beginsWith(route.path, path));

  const steps = new Map<string, Way | null>();
  for (const way of ways) {
    const [next, ...further] = way.route.path.slice(path.length);
    if (next !== undefined) steps.set(next, further.length === 0 ? way : null);
  }

  const finishes = new Map<string, Way>();
  const ambiguous = new Set<string>();
  for (const way of ways) {
    const end = way.route.path.at(-1);
    // A tap on the piece itself puts it down, so a round trip is entered jump by jump.
    if (end === undefined || steps.has(end) || end === path.at(-1)) continue;
    const rival = finishes.get(end);
    if (!rival) finishes.set(end, way);
    else if (rival.move !== way.move) ambiguous.add(end);
  }
  for (const end of ambiguous) finishes.delete(end);

  return { taken: ways[0]?.route.taken.slice(0, path.length - 1) ?? [], steps, finishes, ambiguous };
}
