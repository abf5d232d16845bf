import type { DraughtsBoard, DraughtsMove, DraughtsRoute } from '@scorebook/draughts';
import { useState } from 'react';
import type { Input } from '../grid/input';
import type { Series } from '../series/use-series';
import { choicesAfter } from './routes';

export interface Entry {
  readonly input: Input | null;
  /** The selected piece's square and the jumps made with it, which nobody else sees until the capture is complete. */
  readonly entered: DraughtsRoute;
  readonly finishes: readonly string[];
  readonly mustCapture: boolean;
  /** The player pointed at a square on which different captures end. */
  readonly routeNeeded: boolean;
  undo(): void;
}

export function boardAfter({ move, after, routes }: DraughtsMove, route = routes[0]): DraughtsBoard {
  return { pieces: after, lastMove: route ? { ...route, move } : null, drawCount: null };
}

export function useEntry(series: Series<DraughtsBoard, DraughtsMove>): Entry {
  const { moves, view } = series;
  const moment = [view.game, view.ply].join();
  const [stored, setStored] = useState({ moment, path: [] as readonly string[], routeNeeded: false });
  const { path, routeNeeded } =
    stored.moment === moment && moves.length > 0 ? stored : { path: [], routeNeeded: false };
  const setPath = (next: readonly string[]): void => setStored({ moment, path: next, routeNeeded: false });

  const { taken, steps, finishes, ambiguous } = choicesAfter(moves, path);
  const selected = path.at(-1) ?? null;
  const underWay = path.length > 1;
  const movable = new Set(underWay ? path.slice(-1) : moves.flatMap(({ routes }) => routes[0]?.path[0] ?? []));

  // A stray tap does not throw away the jumps already entered.
  const miss = (square: string | undefined): void => {
    if (square !== undefined && ambiguous.has(square)) setStored({ moment, path, routeNeeded: true });
    else if (!underWay) setPath([]);
  };
  const lift = (square: string): void => setPath(underWay ? path : [square]);
  const tap = (square: string): void => {
    const way = steps.get(square) ?? finishes.get(square);
    if (way) {
      setPath([]);
      void series.play(way.move.move, boardAfter(way.move, way.route));
    } else if (steps.has(square)) setPath([...path, square]);
    else if (square !== selected && movable.has(square)) lift(square);
    else miss(square);
  };

  const targets = new Set([...steps.keys(), ...finishes.keys()]);
  const input = { premove: false, movable, selected, targets, lift, tap, miss, cancel: () => setPath([]) };
  return {
    input: moves.length > 0 ? input : null,
    entered: { path, taken },
    finishes: [...finishes.keys()],
    mustCapture: moves.some(({ routes }) => routes.some((route) => route.taken.length > 0)),
    routeNeeded,
    undo: () => setPath(path.slice(0, -1)),
  };
}
