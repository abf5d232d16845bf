import { Muted, type Column } from '@scorebook/ui-kit';
import { lazy, useState, type ReactNode } from 'react';
import { ChartFrame } from './chart-frame';
import { useText } from './messages';
import styles from './charts.module.css';

const PlacesPlot = lazy(() => import('./places-plot'));

/** More lines than this cannot be told apart. */
const MOST_LINES = 10;

export interface PlacesLine {
  readonly id: string;
  readonly name: string;
  /** One for each step; null before the player has a place. */
  readonly places: readonly (number | null)[];
}

export interface PlacesChartProps {
  label: string;
  /** The name of each round or event. The axis numbers them. */
  steps: readonly string[];
  /** The best first. */
  lines: readonly PlacesLine[];
  /** Whose line stands out at first. It is drawn wherever they are placed. */
  own?: string;
}

export function PlacesChart({ label, steps, lines, own }: PlacesChartProps): ReactNode {
  const t = useText('charts');
  const [pinned, setPinned] = useState(own);
  const [pointed, setPointed] = useState<string>();
  const drawn = lines
    .filter(({ id }, index) => index < MOST_LINES || id === own)
    .map((line, index) => ({ ...line, colour: `var(--series-${index + 1})` }));
  const active = drawn.find(({ id }) => id === (pointed ?? pinned))?.id;
  const columns: Column<PlacesLine>[] = [
    { heading: t('player'), names: true, cell: ({ name }) => name },
    ...steps.map((heading, step) => ({ heading, cell: ({ places }: PlacesLine) => places[step] ?? t('none') })),
  ];

  const legend = (
    <>
      <div className={styles.legend} role="group" aria-label={t('chart.follow')}>
        {drawn.map(({ id, name, colour }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === pinned}
            onClick={() => setPinned(id === pinned ? undefined : id)}
            onPointerEnter={() => setPointed(id)}
            onPointerLeave={() => setPointed(undefined)}
            onFocus={({ target }) => target.matches(':focus-visible') && setPointed(id)}
            onBlur={() => setPointed(undefined)}
          >
            <i style={{ background: colour }} />
            {name}
          </button>
        ))}
      </div>
      {drawn.length < lines.length && <Muted>{t('chart.leaders', { count: MOST_LINES })}</Muted>}
    </>
  );

  return (
    <ChartFrame table={{ label, columns, rows: lines, keyOf: ({ id }) => id, highlight: own }} legend={legend}>
      <PlacesPlot steps={steps} lines={drawn} active={active} onPoint={setPointed} />
    </ChartFrame>
  );
}
