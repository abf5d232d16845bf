import type { Leaderboard, RatingPool } from '@scorebook/contracts';
import { Muted } from '@scorebook/ui-kit';
import { useRatingText } from '@scorebook/ui-ratings';
import { useFormats, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { Document } from '../frame/document';
import { Links } from '../frame/links';
import { paths } from '../frame/site';
import { Nothing, Table } from '../frame/table';
import { useText } from '../messages';

export function RatingTable({ list }: { list: Leaderboard }): ReactNode {
  const t = useText('table');
  const ratings = useText('ratings');
  const site = useText('site');
  const text = useRatingText();
  const nameOf = useNames();
  const { day } = useFormats();
  const { rows, system, since } = list;
  if (rows.length === 0) return <Nothing title={t('empty')} />;
  const tallies = (['won', 'drawn', 'lost'] as const).filter(
    (name) => name !== 'drawn' || rows.some((row) => row.drawn),
  );
  return (
    <>
      <Table
        label={text.pool(list)}
        rows={rows}
        columns={[
          { heading: t('rank'), cell: (row) => row.rank },
          { heading: t('player'), names: true, cell: ({ player: id, name }) => nameOf({ id, name }) },
          { heading: t('rating'), cell: (row) => <b>{text.rating(row)}</b> },
          { heading: t('change'), minor: true, cell: (row) => text.signed(row.change) },
          { heading: t('played'), cell: (row) => row.games },
          ...tallies.map((name) => ({
            heading: t(name),
            minor: true,
            cell: (row: (typeof rows)[number]) => row[name],
          })),
        ]}
      />
      <Muted>{site('ratingNote', { system: ratings(`systems.names.${system}`), since: day(since) })}</Muted>
    </>
  );
}

export function RatingsPage({ list, pools }: { list: Leaderboard; pools: readonly RatingPool[] }): ReactNode {
  const t = useText('site');
  const text = useRatingText();
  return (
    <Document title={t('ratings')} subtitle={text.pool(list)} part="ratings" lead={text.pool(list)}>
      <Links
        look="chips"
        label={t('lists')}
        links={pools.map((pool) => ({
          path: paths.ratings(pool),
          text: text.pool(pool),
          current: paths.ratings(pool) === paths.ratings(list),
        }))}
      />
      <RatingTable list={list} />
    </Document>
  );
}
