import type { Clock, TimeControl } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { ClockFace } from './clock-face';
import { lowTimeMs, readClock } from './reading';

const TICK_MS = 100;

interface LiveClockProps {
  clock: Clock;
  control: TimeControl;
  /** When the reading arrived, by `performance.now`. A phone's time of day may be wrong, or be changed. */
  receivedAt: number;
  seat: Seat;
  name: string;
  onLow?: () => void;
}

function useTicks(running: boolean): number {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return now;
}

export function LiveClock({ clock, control, receivedAt, seat, name, onLow }: LiveClockProps): ReactNode {
  const running = clock.running === seat;
  const reading = readClock(clock, seat, useTicks(running) - receivedAt);
  const low = reading.ms < lowTimeMs(control);

  const warn = useEffectEvent(() => running && onLow?.());
  useEffect(() => {
    if (low) warn();
  }, [low]);

  return (
    <ClockFace
      {...reading}
      name={name}
      running={running}
      low={low}
      paused={clock.paused !== null}
      away={clock.away[seat]}
    />
  );
}
