import type { Entrant, Pools } from '@scorebook/contracts';
import { usePools, usePoolText } from '@scorebook/ui-fixtures';
import { Loaded, table } from '@scorebook/ui-page';
import { useEventText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ResultsSheet, type SheetProps } from './sheet';
import styles from './forms.module.css';

export function PoolsSheet(props: SheetProps): ReactNode {
  return <Loaded query={usePools(props.tournament.id)}>{(pools) => <Tables {...props} pools={pools} />}</Loaded>;
}

/** Until the pools close it lists everyone, to be ticked as they pay. */
function Tables({ tournament, round, pools }: SheetProps & { pools: Pools }): ReactNode {
  const t = useText('paper');
  const words = useText('pools');
  const event = useEventText(tournament);
  const text = usePoolText();
  const { items, final, closed, revision } = pools;
  const entrants = event.byName(tournament.entrants, ({ id }) => id);
  const parts = items.map((pool) =>
    table<Entrant>({
      look: 'roomy',
      fit: 'whole',
      caption: `${pool.label} · ${text.terms(pool)}`,
      rows: entrants.filter(({ id }) => !closed || text.hasPaid(pool, id)),
      columns: [
        {
          heading: t('pools.paid'),
          width: 22,
          cell: ({ id }) => <span className={styles.tick}>{text.hasPaid(pool, id) && '×'}</span>,
        },
        { heading: t('columns.name'), strong: true, cell: ({ id }) => event.name(id) },
        {
          heading: t('pools.wins'),
          width: tournament.doubles ? 44 : 26,
          strong: true,
          cell: ({ id }) => final && text.wins(pool, id),
        },
        { heading: t('prizes.received'), width: 45, align: 'start', cell: () => null },
      ],
    }),
  );
  return (
    <ResultsSheet
      {...{ tournament, round, parts }}
      title={t('sheets.pools')}
      edits={Math.max(0, revision - 1)}
      empty={words('none')}
    />
  );
}
