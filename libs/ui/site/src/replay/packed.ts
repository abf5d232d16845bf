import type { Frame, Replay } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import type { Ending } from '@scorebook/ui-boards';
import { clone, create, patch, type Delta } from 'jsondiffpatch';

export const DATA_ID = 'replay-data';
export const PLACE_ID = 'replay';

/** A frame whose view is the difference from the one before. Most of a view, such as its board's squares, never changes. */
interface PackedFrame extends Omit<Frame, 'view' | 'position' | 'variations'> {
  readonly delta: Delta;
  readonly variations?: PackedFrame[][];
}

/** What a game's page holds for its script, which may fetch nothing. */
export interface PackedMatch {
  readonly kind: string;
  readonly names: BySeat<string>;
  readonly ending: Ending | null;
  readonly games: Replay['games'];
  readonly frames: PackedFrame[][];
}

const differ = create({ omitRemovedValues: true, arrays: { detectMove: false } });

export function packFrames(frames: readonly Frame[], start: unknown = {}): PackedFrame[] {
  return frames.map(({ view, position: _position, variations, ...frame }, index) => {
    const before = frames[index - 1]?.view ?? start;
    return {
      ...frame,
      delta: differ.diff(before, view),
      variations: variations?.map((line) => packFrames(line, before)),
    };
  });
}

export function unpackFrames(packed: readonly PackedFrame[], start: unknown = {}): Frame[] {
  let view = start;
  return packed.map(({ delta, variations, ...frame }) => {
    const lines = variations?.map((line) => unpackFrames(line, view));
    view = patch(clone(view), delta);
    return { ...frame, position: '', view, variations: lines };
  });
}
