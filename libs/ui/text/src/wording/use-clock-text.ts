import type { TimeControl } from '@scorebook/contracts';
import { useText } from '../messages';

/** A tournament's clock stays as it was asked for, until each match fills in the usual values. */
const USUAL_DELAY_SECONDS = 12;
const UNITS = [
  ['days', 86_400],
  ['hours', 3600],
  ['minutes', 60],
] as const;

export interface ClockText {
  /** In the largest unit that divides it. */
  duration(seconds: number): string;
  /** Short enough for a list. */
  control(control: TimeControl): string;
  /** For a player who has yet to agree to it. */
  explanation(control: TimeControl): string;
}

export function useClockText(): ClockText {
  const t = useText('timeControl');

  function duration(seconds: number): string {
    const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ['seconds', 1];
    return t(`duration.${unit}`, { count: seconds / size });
  }

  function timeOf(seconds: number): { time: string; minutes: number } {
    return { time: duration(seconds), minutes: Number((seconds / 60).toFixed(2)) };
  }

  function describe(form: 'control' | 'explanation', control: TimeControl): string {
    if (control.type === 'days') return t(`${form}.days`, { days: control.days });
    if (control.type === 'increment')
      return t(`${form}.increment`, { ...timeOf(control.seconds), increment: control.increment ?? 0 });
    const { seconds, delay = USUAL_DELAY_SECONDS } = control;
    return seconds === undefined
      ? t(`${form}.usualDelay`, { delay })
      : t(`${form}.delay`, { ...timeOf(seconds), delay });
  }

  return {
    duration,
    control: (control) => describe('control', control),
    explanation: (control) => describe('explanation', control),
  };
}
