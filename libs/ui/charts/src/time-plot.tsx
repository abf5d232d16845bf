import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { Area, CartesianGrid, ComposedChart, Line, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, CURSOR, GRID, MARGIN, Tip } from './plot-parts';
import { roundTicks } from './ticks';
import type { TimePoint } from './time-chart';

const COLOUR = 'var(--color-accent)';
const MOST_DOTS = 40;
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

interface TimePlotProps {
  points: readonly TimePoint[];
  describe: (point: TimePoint) => { title: string; lines: string[] };
}

export default function TimePlot({ points, describe }: TimePlotProps): ReactNode {
  const format = useFormatter();
  const data = points.map((point) => ({ ...point, time: Date.parse(point.day) }));
  const times = [...new Set(data.map(({ time }) => time))];
  const pointAt = (time: unknown): TimePoint | undefined => data.findLast((point) => point.time === time);
  const values = points.flatMap(({ value, band = [] }) => [value, ...band]);
  const ticks = roundTicks(Math.min(...values), Math.max(...values));
  const detail = Math.max(...times) - Math.min(...times) > YEAR_MS ? 'year' : 'day';

  return (
    <ResponsiveContainer>
      <ComposedChart data={data} margin={MARGIN} accessibilityLayer={false}>
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          dataKey="time"
          type="number"
          domain={['dataMin', 'dataMax']}
          ticks={times}
          minTickGap={24}
          tickMargin={8}
          padding={{ left: 8 }}
          tickFormatter={(time: number) => {
            const day = pointAt(time)?.day ?? '';
            const beside = day.length === 7 ? 'year' : detail;
            return day.length === 4
              ? day
              : format.dateTime(time, { month: 'short', [beside]: 'numeric', timeZone: 'UTC' });
          }}
        />
        <YAxis {...AXIS} domain={[Math.min(...ticks), Math.max(...ticks)]} ticks={ticks} width={44} />
        <Tooltip
          cursor={CURSOR}
          isAnimationActive={false}
          content={({ label }) => {
            const point = pointAt(label);
            return point && <Tip {...describe(point)} />;
          }}
        />
        <Area
          dataKey="band"
          stroke="none"
          fill={COLOUR}
          fillOpacity={0.14}
          activeDot={false}
          isAnimationActive={false}
        />
        <Line
          dataKey="value"
          stroke={COLOUR}
          strokeWidth={2.5}
          dot={data.length <= MOST_DOTS && { r: 3.5, fill: COLOUR, strokeWidth: 0 }}
          activeDot={{ r: 5, fill: COLOUR, stroke: 'var(--color-surface)' }}
          isAnimationActive={false}
        />
      </ComposedChart>
    </ResponsiveContainer>
  );
}
