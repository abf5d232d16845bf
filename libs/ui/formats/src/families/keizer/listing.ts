import type { Standing, Tournament } from '@scorebook/contracts';
import { useStandings, type AsOf } from '@scorebook/ui-api';
import { useEntrants, useFixtureText, useValueText } from '@scorebook/ui-fixtures';
import type { Listing, ListingColumn } from '../../core/listing';
import { useText } from './messages';

type Column = ListingColumn & { readonly cell: (row: Standing) => string };

export function useRankingListing(tournament: Tournament, asOf?: AsOf): Listing | undefined {
  const t = useText('keizer');
  const tally = useText('tally');
  const words = useText('standings');
  const progress = useText('progress');
  const { score } = useFixtureText(tournament);
  const number = useValueText();
  const entrants = useEntrants(tournament);
  const rows = useStandings(tournament.id, asOf).data?.rows;
  const ratings = new Map(tournament.entrants.flatMap(({ id, rating }) => (rating ? [[id, rating] as const] : [])));
  const nameOf = ({ player, status, out }: Standing): string =>
    out && status !== 'active' ? `${entrants.name(player)} (${progress(`states.${status}`)})` : entrants.name(player);
  const columns: Column[] = [
    { heading: tally('rank'), width: 4, cell: ({ rank }) => String(rank) },
    { heading: tally('player'), cell: nameOf },
    ...(ratings.size > 0
      ? [{ heading: t('table.rating'), width: 6, cell: ({ player }: Standing) => number(ratings.get(player)) }]
      : []),
    { heading: t('table.score'), width: 7, strong: true, cell: ({ points }) => score(points) },
    { heading: t('table.value'), width: 5, cell: ({ value }) => number(value) },
    { heading: tally('played'), width: 6, cell: ({ won, drawn, lost }) => String(won + drawn + lost) },
  ];
  return (
    rows && {
      title: words('title'),
      note: t('table.note'),
      columns,
      rows: rows.map((row) => columns.map(({ cell }) => cell(row))),
    }
  );
}
