import type { Prizes } from '@scorebook/contracts';
import { usePrizes } from '@scorebook/ui-api';
import { block, Loaded, table } from '@scorebook/ui-page';
import { usePrizeText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ResultsSheet, type SheetProps } from './sheet';
import styles from './forms.module.css';

export function PrizeSheet(props: SheetProps): ReactNode {
  return <Loaded query={usePrizes(props.tournament.id)}>{(prizes) => <Table {...props} prizes={prizes} />}</Loaded>;
}

function Table({ tournament, round, prizes }: SheetProps & { prizes: Prizes }): ReactNode {
  const t = useText('paper');
  const text = usePrizeText(prizes);
  const { items, payouts, money, final, revision } = prizes;
  // A line for each winner, who signs for what they get, and then one for each prize that has none.
  const rows = [
    ...payouts.map((payout) => ({ winner: payout.winner, why: text.why(payout).join('; '), gets: text.gets(payout) })),
    ...items.flatMap((prize) =>
      prize.winners.length > 0 ? [] : { winner: null, why: text.label(prize), gets: text.value(prize) },
    ),
  ];
  const list = table({
    look: 'roomy',
    rows,
    columns: [
      { heading: t('columns.place'), width: 12, cell: ({ winner }) => winner?.rank },
      { heading: t('prizes.winner'), strong: true, cell: ({ winner }) => winner && text.name(winner) },
      { heading: t('prizes.prize'), cell: ({ why }) => why },
      { heading: t('prizes.value'), width: 30, align: 'start', strong: true, cell: ({ gets }) => gets },
      { heading: t('prizes.received'), width: 32, align: 'start', cell: () => null },
    ],
  });
  return (
    <ResultsSheet
      {...{ tournament, round }}
      title={t(final ? 'sheets.prizes' : 'prizes.provisional')}
      parts={money ? [list, block(<p className={styles.attest}>{text.notes.join(' ')}</p>, 'closing')] : [list]}
      edits={Math.max(0, revision - 1)}
      empty={t('prizes.none')}
    />
  );
}
