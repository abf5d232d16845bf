import { usePageKeys } from '@scorebook/ui-kit';
import { spotBefore, type Line, type Spot } from '@scorebook/ui-play';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';

const AUTOPLAY_STEP_MS = 900;

/** A step past the end means the end. */
export interface Place extends Spot {
  readonly game: number;
}

export interface Playback extends Spot {
  /** Of the current line. */
  readonly lastStep: number;
  readonly playing: boolean;
  readonly hasPrevious: boolean;
  readonly hasNext: boolean;
  readonly select: (spot: Spot & Partial<Place>) => void;
  /** Within the current line. */
  readonly jump: (step: number) => void;
  readonly rewind: () => void;
  readonly previous: () => void;
  readonly next: () => void;
  readonly togglePlaying: () => void;
}

/** The nearest whole number in the range; its low end for what is not a number. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(Math.trunc(value) || 0, high));
}

/** Walks a match by button, key and timer. Stepping runs on from one game into the next, but not out of a variation. */
export function usePlayback(
  replay: { readonly game: number; readonly games: { readonly length: number } },
  lines: readonly Line[],
  place: Place,
  setPlace: (place: Place) => void,
): Playback {
  const [running, setRunning] = useState(false);
  const { game } = replay;
  // While another game loads, the one before stays on the board at the edge by which it was left.
  const arrived = game === place.game;
  const line = arrived && place.line < lines.length ? place.line : 0;
  const lastStep = (lines[line]?.entries.length ?? 0) - 1;
  const step = arrived ? clamp(place.step, 0, lastStep) : place.game > game ? lastStep : 0;
  const before = spotBefore(lines, { line, step });
  const hasPrevious = before !== null || game > 1;
  const hasNext = step < lastStep || (line === 0 && game < replay.games.length);
  const playing = running && hasNext;
  const following = step < lastStep ? { game, line, step: step + 1 } : { game: game + 1, line: 0, step: 0 };
  const preceding = before ? { game, ...before } : { game: game - 1, line: 0, step: Number.MAX_SAFE_INTEGER };

  const goTo = useCallback(
    (target: Spot & Partial<Place>) => {
      setRunning(false);
      setPlace({ game, ...target });
    },
    [game, setPlace],
  );

  const playback: Playback = {
    line,
    step,
    lastStep,
    playing,
    hasPrevious,
    hasNext,
    select: goTo,
    jump: (target) => goTo({ line, step: target }),
    rewind: () => goTo({ line: 0, step: 0 }),
    previous: () => hasPrevious && goTo(preceding),
    next: () => hasNext && goTo(following),
    togglePlaying: () => {
      if (!hasNext) setPlace({ game, line, step: 0 });
      setRunning(!playing);
    },
  };

  const advance = useEffectEvent(() => setPlace(following));
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => advance(), AUTOPLAY_STEP_MS);
    return () => clearInterval(timer);
  }, [playing]);

  const settle = useEffectEvent(() => setPlace({ game, line, step }));
  const overshot = arrived && (place.step > lastStep || place.line !== line);
  useEffect(() => {
    if (overshot) settle();
  }, [overshot]);

  useKeys(playback);
  return playback;
}

function useKeys({ previous, next, rewind, jump, lastStep }: Playback): void {
  usePageKeys((event) => {
    const keys: Record<string, () => void> = {
      ArrowLeft: previous,
      ArrowRight: next,
      Home: rewind,
      End: () => jump(lastStep),
    };
    const command = keys[event.key];
    const inControl = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
    // A board that has the focus takes the arrow keys for its squares.
    if (!command || inControl || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    command();
  });
}
