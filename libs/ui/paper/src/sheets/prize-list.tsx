import type { Prizes } from '@scorebook/contracts';
import { usePrizes } from '@scorebook/ui-api';
import { Loaded, table } from '@scorebook/ui-page';
import { usePrizeText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ResultsSheet, type SheetProps } from './sheet';

export function PrizeSheet(props: SheetProps): ReactNode {
  return <Loaded query={usePrizes(props.tournament.id)}>{(prizes) => <Table {...props} prizes={prizes} />}</Loaded>;
}

function Table({ tournament, round, prizes: { items, final, revision } }: SheetProps & { prizes: Prizes }): ReactNode {
  const t = useText('paper');
  const text = usePrizeText();
  // A line for each winner, who signs for their own share.
  const rows = items.flatMap((prize) =>
    (prize.winners.length > 0 ? prize.winners : [null]).map((winner) => ({ prize, winner })),
  );
  const list = table({
    look: 'roomy',
    rows,
    columns: [
      { heading: t('prizes.prize'), strong: true, cell: ({ prize }) => text.label(prize) },
      { heading: t('prizes.value'), width: 36, align: 'start', cell: ({ prize }) => text.value(prize) },
      { heading: t('prizes.winner'), cell: ({ winner }) => winner && text.name(winner) },
      { heading: t('columns.place'), width: 12, cell: ({ winner }) => winner?.rank },
      { heading: t('prizes.received'), width: 36, align: 'start', cell: () => null },
    ],
  });
  return (
    <ResultsSheet
      {...{ tournament, round }}
      title={t(final ? 'sheets.prizes' : 'prizes.provisional')}
      parts={[list]}
      edits={Math.max(0, revision - 1)}
      empty={t('prizes.none')}
    />
  );
}
