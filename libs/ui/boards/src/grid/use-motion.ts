import { useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { prefersStillness } from '../shared/board/prefers-stillness';
import { centreOf, translation, type Grid } from './grid';
import type { Motion } from './motion';

const SINGLE_HOP_MS = 200;
/** Slower in a capture of several jumps, so that the eye can follow the route. */
const CHAINED_HOP_MS = 260;
const EASING = 'cubic-bezier(0.3, 0, 0.2, 1)';

function animate(layer: Element, grid: Grid, { travellers, leavers }: Motion): Animation[] {
  const hopMs = travellers.some(({ path }) => path.length > 2) ? CHAINED_HOP_MS : SINGLE_HOP_MS;
  const run = (selector: string, frames: Keyframe[], hops: number): Animation[] =>
    [...layer.querySelectorAll(selector)].map((element) => element.animate(frames, hops * hopMs));
  const hide = (square: string | undefined, hops: number): Animation[] =>
    run(`[data-piece="${square}"]`, [{ opacity: 0 }, { opacity: 0 }], hops);

  return [
    ...travellers.flatMap(({ path }, index) => {
      const frames = path.map((name) => ({ transform: translation(centreOf(grid, name)), opacity: 1, easing: EASING }));
      return [...run(`[data-traveller="${index}"]`, frames, path.length - 1), ...hide(path.at(-1), path.length - 1)];
    }),
    ...leavers.flatMap(({ square, hop }, index) => {
      const frames = [{ opacity: 1 }, { opacity: 1, offset: (hop + 0.5) / (hop + 1) }, { opacity: 0 }];
      return [...run(`[data-leaver="${index}"]`, frames, hop + 1), ...hide(square, hop + 0.5)];
    }),
  ];
}

/**
 * Plays the motion each time `position` changes. The new position is drawn at once and only masked meanwhile, so an
 * animation that is cut short leaves nothing out of place. A piece `dropped` by hand has already made its way.
 */
export function useMotion(
  grid: Grid,
  position: string,
  motion: Motion,
  dropped: RefObject<string | null>,
): RefObject<SVGSVGElement | null> {
  const layer = useRef<SVGSVGElement>(null);
  const start = useEffectEvent((): Animation[] => {
    const byHand = motion.travellers.some(({ path }) => path.length === 2 && path[1] === dropped.current);
    return layer.current && !byHand && !prefersStillness() ? animate(layer.current, grid, motion) : [];
  });
  useLayoutEffect(() => {
    const running = start();
    return () => running.forEach((animation) => animation.cancel());
  }, [position]);
  return layer;
}
