import type { Replay } from '@scorebook/contracts';
import { useEffect, useEffectEvent, useState } from 'react';

const AUTOPLAY_STEP_MS = 900;

export interface Place {
  readonly game: number;
  /** Past the end means the end. */
  readonly step: number;
}

export interface Playback {
  readonly step: number;
  readonly lastStep: number;
  readonly playing: boolean;
  readonly hasPrevious: boolean;
  readonly hasNext: boolean;
  readonly jump: (step: number) => void;
  readonly previous: () => void;
  readonly next: () => void;
  readonly togglePlaying: () => void;
}

/** The nearest whole number in the range; its low end for what is not a number. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(Math.trunc(value) || 0, high));
}

/** Walks a match by button, key and timer. Stepping runs on from one game into the next. */
export function usePlayback(replay: Replay, place: Place, setPlace: (place: Place) => void): Playback {
  const [running, setRunning] = useState(false);
  const { game } = replay;
  const lastStep = replay.frames.length - 1;
  // While another game loads, the one before stays on the board at the edge by which it was left.
  const arrived = game === place.game;
  const step = arrived ? clamp(place.step, 0, lastStep) : place.game > game ? lastStep : 0;
  const hasPrevious = step > 0 || game > 1;
  const hasNext = step < lastStep || game < replay.games.length;
  const playing = running && hasNext;
  const following = step < lastStep ? { game, step: step + 1 } : { game: game + 1, step: 0 };
  const preceding = step > 0 ? { game, step: step - 1 } : { game: game - 1, step: Number.MAX_SAFE_INTEGER };

  function goTo(target: Place): void {
    setRunning(false);
    setPlace(target);
  }

  const playback: Playback = {
    step,
    lastStep,
    playing,
    hasPrevious,
    hasNext,
    jump: (target) => goTo({ game, step: target }),
    previous: () => hasPrevious && goTo(preceding),
    next: () => hasNext && goTo(following),
    togglePlaying: () => {
      if (!hasNext) setPlace({ game, step: 0 });
      setRunning(!playing);
    },
  };

  const advance = useEffectEvent(() => setPlace(following));
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => advance(), AUTOPLAY_STEP_MS);
    return () => clearInterval(timer);
  }, [playing]);

  const settle = useEffectEvent(() => setPlace({ game, step }));
  const overshot = arrived && place.step > lastStep;
  useEffect(() => {
    if (overshot) settle();
  }, [overshot]);

  useKeys(playback);
  return playback;
}

function useKeys({ previous, next, jump, lastStep }: Playback): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const keys: Record<string, () => void> = {
      ArrowLeft: previous,
      ArrowRight: next,
      Home: () => jump(0),
      End: () => jump(lastStep),
    };
    const command = keys[event.key];
    const inControl = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
    if (!command || inControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    command();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
