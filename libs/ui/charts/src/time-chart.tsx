import type { Column } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import { lazy, type ReactNode } from 'react';
import { ChartFrame } from './chart-frame';
import { useText } from './messages';

const TimePlot = lazy(() => import('./time-plot'));

export interface TimePoint {
  /** Or a month or a year, which is drawn at its start. */
  readonly day: string;
  readonly value: number;
  /** The lowest and highest likely values. */
  readonly band?: readonly [number, number];
}

export interface TimeChartProps {
  label: string;
  /** What the values are, such as "Rating". */
  valueName: string;
  bandName?: string;
  /** The most that a value is written with. */
  decimals?: number;
  /** The earliest first. Of several on one day, the last is shown. */
  points: readonly TimePoint[];
}

export function TimeChart({ label, valueName, bandName, decimals = 0, points }: TimeChartProps): ReactNode {
  const t = useText('charts');
  const { day: dayText, number: numberText } = useFormats();
  const daily = [...new Map(points.map((point) => [point.day, point])).values()];
  const number = (value: number): string => numberText(value, decimals);
  const range = ({ band }: TimePoint): string =>
    band ? t('chart.range', { low: number(band[0]), high: number(band[1]) }) : t('none');
  const values = [
    { heading: valueName, cell: ({ value }: TimePoint) => number(value) },
    ...(bandName && daily.some(({ band }) => band) ? [{ heading: bandName, cell: range }] : []),
  ];
  const columns: Column<TimePoint>[] = [
    { heading: t('chart.day'), names: true, cell: ({ day }) => dayText(day) },
    ...values,
  ];

  return (
    <ChartFrame table={{ label, columns, rows: daily.toReversed(), keyOf: ({ day }) => day }}>
      <TimePlot
        points={daily}
        describe={(point) => ({
          title: dayText(point.day),
          lines: values.map(({ heading, cell }) => t('chart.value', { name: heading, value: cell(point) })),
        })}
      />
    </ChartFrame>
  );
}
