import { useEffect, useEffectEvent, useState } from 'react';

export interface Paging {
  readonly index: number;
  readonly paused: boolean;
  step(by: number): void;
  togglePause(): void;
}

/** Turns the pages by itself, and starts again from the first whenever `programme` changes. */
export function usePaging(programme: string, count: number, seconds: number): Paging {
  const [place, setPlace] = useState({ programme, turns: 0 });
  const [paused, setPaused] = useState(false);
  const index = place.programme === programme && place.turns < count ? place.turns : 0;
  const step = (by: number): void => setPlace({ programme, turns: count > 0 ? (index + by + count) % count : 0 });

  const turn = useEffectEvent(() => step(1));
  const turning = !paused && count > 1;
  useEffect(() => {
    if (!turning) return;
    const timer = setInterval(turn, seconds * 1000);
    return () => clearInterval(timer);
  }, [turning, seconds, programme, index]);

  return { index, paused, step, togglePause: () => setPaused(!paused) };
}
