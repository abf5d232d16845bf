import type { FinishedReview } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { useText } from '../messages';
import styles from './review.module.css';

/** A finger that lands this near to a mistake means the mistake. */
const SNAP_PX = 8;

interface EvaluationGraphProps {
  review: FinishedReview;
  names: BySeat<string>;
  step: number;
  /** The evaluation at `step`, in words. */
  standing: string;
  onJump: (step: number) => void;
}

/** Winning chances through a game, with the first player's upwards. It is also a slider over the moves. */
export function EvaluationGraph({ review, names, step, standing, onJump }: EvaluationGraphProps): ReactNode {
  const t = useText('review');
  const { evaluations, mistakes } = review;
  const stops = [...new Set([0, ...[...evaluations, ...mistakes].map((each) => each.step)])].sort((a, b) => a - b);
  const last = Math.max(1, stops.at(-1) ?? 0);
  const x = (at: number): number => (100 * Math.min(at, last)) / last;
  const y = (at: number): number => 100 * (1 - (evaluations.findLast((each) => each.step <= at)?.chance ?? 0.5));
  const curve = stops.map((at) => `${x(at)},${y(at)}`).join(' ');

  function point({ buttons, clientX, currentTarget }: PointerEvent): void {
    if (buttons !== 1) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (at: number): number => Math.abs(left + (width * at) / last - clientX);
    const near = mistakes.map((mistake) => mistake.step).filter((at) => distance(at) <= SNAP_PX);
    onJump((near.length > 0 ? near : stops).reduce((best, at) => (distance(at) < distance(best) ? at : best)));
  }

  function press(event: KeyboardEvent): void {
    const [back, on] = [stops.findLast((at) => at < step) ?? 0, stops.find((at) => at > step) ?? step];
    const targets = { ArrowLeft: back, ArrowDown: back, ArrowRight: on, ArrowUp: on, Home: 0, End: last };
    const target = (targets as Record<string, number>)[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // The replay listens for the same keys, and would take a second step.
    event.stopPropagation();
    onJump(target);
  }

  return (
    <div className={styles.graph}>
      <span>▲ {names[0]}</span>
      <div
        className={styles.plot}
        role="slider"
        tabIndex={0}
        aria-label={t('graph')}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={Math.min(step, last)}
        aria-valuetext={standing}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={press}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <polygon points={`0,50 ${curve} 100,50`} />
          <line x1={0} x2={100} y1={50} y2={50} />
          <polyline points={curve} />
          <line className={styles.cursor} x1={x(step)} x2={x(step)} y1={0} y2={100} />
        </svg>
        <svg aria-hidden>
          {mistakes.map(({ step: at, severity }) => (
            <circle
              key={at}
              data-severity={severity}
              cx={`${x(at)}%`}
              cy={`${y(at)}%`}
              r={severity === 'blunder' ? 5 : 4}
            />
          ))}
        </svg>
      </div>
      <span>▼ {names[1]}</span>
    </div>
  );
}
