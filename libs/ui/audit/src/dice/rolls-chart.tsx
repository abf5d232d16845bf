import type { RollCount } from '@scorebook/contracts';
import { Disclosure, Muted, Notice, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Die } from './die';
import { byFace, byRoll, chanceOfScatter, doubles, LEAST_ROLLS, totalOf, type Tally } from './scatter';
import styles from './dice.module.css';

interface Bar extends Tally {
  readonly name: ReactNode;
}

function Bars({ label, heading, bars }: { label: string; heading: string; bars: readonly Bar[] }): ReactNode {
  const t = useText('dice');
  const most = Math.max(1, ...bars.flatMap(({ count, usual }) => [count, usual[1]]));
  const share = (value: number): string => `${(100 * value) / most}%`;
  return (
    <table className={styles.bars} aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">{t('chart.count')}</th>
          <td />
          <th scope="col">{t('chart.usual')}</th>
        </tr>
      </thead>
      <tbody>
        {bars.map(({ name, count, expected, usual: [low, high] }, index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td>{count}</td>
            <td>
              <div className={styles.track}>
                <i className={styles.band} style={{ left: share(low), width: share(high - low) }} />
                <i className={styles.bar} style={{ width: share(count) }} />
                <i className={styles.mark} style={{ left: share(expected) }} />
              </div>
            </td>
            <td>{t('chart.range', { low, high })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Reading({ rolls }: { rolls: readonly RollCount[] }): ReactNode {
  const t = useText('dice');
  const chance = chanceOfScatter(rolls);
  if (chance === null) return <Notice>{t('reading.tooFew', { least: LEAST_ROLLS })}</Notice>;
  if (chance < 0.001) return <Notice tone="warning">{t('reading.rare')}</Notice>;
  if (chance < 0.05) return <Notice>{t('reading.unusual', { times: Math.round(1 / chance) })}</Notice>;
  return <Notice tone="success">{t('reading.normal', { times: Math.min(99, Math.round(100 * chance)) })}</Notice>;
}

export function RollsChart({ rolls }: { rolls: readonly RollCount[] }): ReactNode {
  const t = useText('dice');
  const { count, usual } = doubles(rolls);
  const names = rolls.map(({ dice }) => dice.join('-'));
  return (
    <Stack>
      <p>{t('chart.summary', { rolls: totalOf(rolls), count, low: usual[0], high: usual[1] })}</p>
      <Bars
        label={t('chart.byFace')}
        heading={t('chart.face')}
        bars={byFace(rolls).map((tally, index) => ({ ...tally, name: <Die face={index + 1} /> }))}
      />
      <Muted>{t('chart.legend')}</Muted>
      <Reading rolls={rolls} />
      <Disclosure summary={t('chart.byRoll')}>
        <Bars
          label={t('chart.byRoll')}
          heading={t('chart.roll')}
          bars={byRoll(rolls).map((tally, index) => ({ ...tally, name: names[index] }))}
        />
        <Muted>{t('chart.openings')}</Muted>
      </Disclosure>
    </Stack>
  );
}
