import { useEffect, useEffectEvent, useState } from 'react';

export interface Paging {
  readonly index: number;
  readonly paused: boolean;
  step(by: number): void;
  togglePause(): void;
}

/** Turns the pages by itself, and starts again from the first whenever `programme` changes. Past either end it goes round, or calls `onLeave`. */
export function usePaging(programme: string, count: number, seconds: number, onLeave?: (by: number) => void): Paging {
  const [place, setPlace] = useState({ programme, turns: 0 });
  const [paused, setPaused] = useState(false);
  const index = place.programme === programme && place.turns < count ? place.turns : 0;
  function step(by: number): void {
    const leaves = onLeave && (index + by < 0 || index + by >= count);
    setPlace({ programme, turns: count > 0 && !leaves ? (index + by + count) % count : 0 });
    if (leaves) onLeave(by);
  }

  const turn = useEffectEvent(() => step(1));
  const turning = !paused && (count > 1 || onLeave !== undefined);
  useEffect(() => {
    if (!turning) return;
    const timer = setInterval(turn, seconds * 1000);
    return () => clearInterval(timer);
  }, [turning, seconds, programme, index]);

  return { index, paused, step, togglePause: () => setPaused(!paused) };
}
