import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { useText } from './messages';
import type { PlacesLine } from './places-chart';
import { AXIS, CURSOR, GRID, MARGIN, Tip } from './plot-parts';
import { placeTicks } from './ticks';

interface PlacesPlotProps {
  steps: readonly string[];
  lines: readonly (PlacesLine & { readonly colour: string })[];
  active: string | undefined;
  onPoint: (id: string | undefined) => void;
}

export default function PlacesPlot({ steps, lines, active, onPoint }: PlacesPlotProps): ReactNode {
  const t = useText('charts');
  const last = Math.max(2, ...lines.flatMap(({ places }) => places.map((place) => place ?? 0)));

  function tipAt(number: number): ReactNode {
    const placed = lines
      .flatMap(({ name, places: { [number - 1]: place } }) => (place ? { name, place } : []))
      .sort((a, b) => a.place - b.place);
    return <Tip title={steps[number - 1] ?? ''} lines={placed.map((each) => t('chart.placed', each))} />;
  }

  return (
    <ResponsiveContainer>
      <LineChart data={steps.map((_, step) => ({ number: step + 1 }))} margin={MARGIN} accessibilityLayer={false}>
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="number" padding={{ left: 8 }} tickMargin={8} />
        <YAxis {...AXIS} reversed domain={[1, last]} ticks={placeTicks(last)} interval={0} width={36} />
        <Tooltip cursor={CURSOR} isAnimationActive={false} content={({ label }) => tipAt(Number(label))} />
        {lines.map(({ id, places, colour }) => {
          const opacity = active === undefined || id === active ? 1 : 0.3;
          return (
            <Line
              key={id}
              dataKey={({ number }: { number: number }) => places[number - 1]}
              type="bumpX"
              stroke={colour}
              strokeWidth={id === active ? 4 : 2}
              strokeOpacity={opacity}
              dot={{ r: id === active ? 5 : 3.5, fill: colour, fillOpacity: opacity, strokeWidth: 0 }}
              activeDot={false}
              isAnimationActive={false}
              onMouseEnter={() => onPoint(id)}
              onMouseLeave={() => onPoint(undefined)}
            />
          );
        })}
      </LineChart>
    </ResponsiveContainer>
  );
}
