import type { Frame } from '@scorebook/contracts';
import type { ReactNode } from 'react';

/** As much of a frame as a move list shows. A live match has only the steps. */
export interface Entry
  extends Pick<Frame, 'step'>, Partial<Pick<Frame, 'position' | 'preface' | 'comment' | 'glyphs' | 'findings'>> {
  /** Follows the move in the list. */
  readonly badge?: ReactNode;
  readonly variations?: readonly (readonly this[])[];
}

export interface Spot {
  /** 0 is the game as played; variations are numbered in reading order. */
  readonly line: number;
  readonly step: number;
}

export interface Line<Item extends Entry = Entry> {
  readonly entries: readonly Item[];
  /** The move that this line is played instead of. */
  readonly replaces: Spot | null;
  /** For each entry, the lines that are played instead of it. */
  readonly branches: readonly (readonly number[])[];
}

/** Flattens the tree of variations, so that a line at any depth has a short address. */
export function linesOf<Item extends Entry>(game: readonly Item[]): Line<Item>[] {
  const lines: Line<Item>[] = [];
  function add(entries: readonly Item[], replaces: Spot | null): number {
    const branches: number[][] = [];
    const line = lines.push({ entries, replaces, branches }) - 1;
    entries.forEach(({ variations = [] }, step) => {
      branches.push(variations.filter(({ length }) => length > 0).map((variation) => add(variation, { line, step })));
    });
    return line;
  }
  add(game, null);
  return lines;
}

/** The position before a move; null at the start of the game. */
export function spotBefore(lines: readonly Line[], { line, step }: Spot): Spot | null {
  if (step > 0) return { line, step: step - 1 };
  const replaced = lines[line]?.replaces;
  return replaced ? spotBefore(lines, replaced) : null;
}

/** The move of the game itself under which a spot is listed. */
export function stepInGame(lines: readonly Line[], { line, step }: Spot): number {
  const replaced = lines[line]?.replaces;
  return replaced ? stepInGame(lines, replaced) : step;
}

/** The other moves that the record gives in place of this one. */
export function alternativesTo(lines: readonly Line[], spot: Spot): Spot[] {
  const startsOf = ({ line, step }: Spot): Spot[] =>
    (lines[line]?.branches[step] ?? []).map((branch) => ({ line: branch, step: 0 }));
  const replaced = spot.step === 0 ? lines[spot.line]?.replaces : null;
  const siblings = replaced ? [replaced, ...startsOf(replaced).filter(({ line }) => line !== spot.line)] : [];
  return [...siblings, ...startsOf(spot)];
}
