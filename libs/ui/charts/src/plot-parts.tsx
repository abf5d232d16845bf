import type { ReactNode } from 'react';
import styles from './charts.module.css';

export const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--color-text-muted)', fontSize: 12 } };
export const GRID = { vertical: false, stroke: 'var(--color-border)' };
export const MARGIN = { top: 10, right: 16, bottom: 0, left: 0 };
export const CURSOR = { stroke: 'var(--color-border-strong)', strokeDasharray: '3 3' };

export function Tip({ title, lines }: { title: string; lines: readonly string[] }): ReactNode {
  return (
    <div className={styles.tip}>
      <b>{title}</b>
      {lines.map((line, index) => (
        <span key={index}>{line}</span>
      ))}
    </div>
  );
}
