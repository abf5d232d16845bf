import type { Entrant } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { useText } from '../../text/use-text';
import { table } from '../parts';
import { useEventText } from '../use-event-text';
import styles from './forms.module.css';
import { ResultsSheet, type SheetProps } from './sheet';

/** For those who turn up unannounced. */
const SPARE_LINES = 4;

export function CheckIn({ tournament, round }: SheetProps): ReactNode {
  const t = useText('paper');
  const states = useText('tournament');
  const text = useEventText(tournament);
  const entrants = text.byName(tournament.entrants, ({ id }) => id);

  function noteOn({ status, table: fixed, byes }: Entrant): string {
    const rounds = Object.keys(byes).filter((each) => Number(each) > tournament.published);
    return [
      status !== 'active' && states(`states.${status}`),
      fixed !== null && t('checkIn.fixedTable', { table: fixed }),
      rounds.length > 0 && t('checkIn.byes', { rounds: rounds.join(', ') }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  const list = table<Entrant | null>({
    look: 'roomy',
    rows: [...entrants, ...Array<null>(SPARE_LINES).fill(null)],
    columns: [
      { heading: t('columns.line'), width: 12, cell: (_, index) => index + 1 },
      { heading: t('checkIn.here'), width: 14, cell: () => <span className={styles.tick} /> },
      { heading: t('columns.name'), strong: true, cell: (row) => row && text.name(row.id) },
      entrants.some(({ rating }) => rating !== null) && {
        heading: t('columns.rating'),
        width: 20,
        cell: (row) => row?.rating,
      },
      { heading: t('checkIn.notes'), width: 62, align: 'start', cell: (row) => row && <small>{noteOn(row)}</small> },
    ],
  });
  return <ResultsSheet {...{ tournament, round }} title={t('sheets.check-in')} parts={[list]} />;
}
