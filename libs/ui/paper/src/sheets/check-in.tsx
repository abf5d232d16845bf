import type { Entrant, Person } from '@scorebook/contracts';
import { table } from '@scorebook/ui-page';
import { useNameOrder, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ResultsSheet, type SheetProps } from './sheet';
import styles from './forms.module.css';

/** Whoever missed the start is listed, and is not an entrant. */
type Listed = Person & Partial<Entrant>;

/** For those who turn up unannounced. */
const SPARE_LINES = 4;

export function CheckIn({ tournament, round }: SheetProps): ReactNode {
  const t = useText('paper');
  const states = useText('progress');
  const nameOf = useNames();
  const compare = useNameOrder();
  const { entrants, expected, rules, published } = tournament;
  const listed = [...entrants, ...expected].sort((a, b) => compare(nameOf(a), nameOf(b)));
  const isHere = (row: Listed | null): boolean => rules.checkIn && row?.checkedIn === true && row.status === 'active';

  function noteOn({ status, table: fixed, byes = {} }: Listed): string {
    const rounds = Object.keys(byes).filter((each) => Number(each) > published);
    return [
      status !== 'active' && (status ? states(`states.${status}`) : t('checkIn.expected')),
      fixed && t('checkIn.fixedTable', { table: fixed }),
      rounds.length > 0 && t('checkIn.byes', { rounds: rounds.join(', ') }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  const list = table<Listed | null>({
    look: 'roomy',
    rows: [...listed, ...Array<null>(SPARE_LINES).fill(null)],
    columns: [
      { heading: t('columns.line'), width: 12, cell: (_, index) => index + 1 },
      {
        heading: t('checkIn.here'),
        width: 14,
        cell: (row) => <span className={styles.tick}>{isHere(row) && '×'}</span>,
      },
      { heading: t('columns.name'), strong: true, cell: (row) => row && nameOf(row) },
      entrants.some(({ rating }) => rating !== null) && {
        heading: t('columns.rating'),
        width: 20,
        cell: (row) => row?.rating,
      },
      { heading: t('checkIn.notes'), width: 62, align: 'start', cell: (row) => row && <small>{noteOn(row)}</small> },
    ],
  });
  const legend = rules.checkIn ? [['×', t('checkIn.done')] as const] : [];
  return <ResultsSheet {...{ tournament, round, legend }} title={t('sheets.check-in')} parts={[list]} />;
}
