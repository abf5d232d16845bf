import type { ArenaRow, Tournament } from '@scorebook/contracts';
import type { AsOf } from '@scorebook/ui-api';
import { useNames } from '@scorebook/ui-text';
import type { Listing } from '../../core/listing';
import { useArenaTable } from './api';
import { useText } from './messages';

/** So many fit a line of the wall and of a sheet. */
const LATEST_GAMES = 8;

/** With a plain space, two draws would read as eleven. */
const EN_SPACE = '\u2002';

function latestScores({ games }: ArenaRow): string {
  return [
    ...(games.length > LATEST_GAMES ? ['…'] : []),
    ...games.slice(-LATEST_GAMES).map(({ points }) => points),
  ].join(EN_SPACE);
}

export function useArenaListing({ id }: Tournament, { at }: AsOf = {}): Listing | undefined {
  const t = useText('arena');
  const tally = useText('tally');
  const nameOf = useNames();
  const table = useArenaTable(id, { at }).data;
  if (!table) return undefined;
  return {
    title: t(table.over ? 'table.final' : 'table.title'),
    note: t('table.note'),
    endsAt: table.over ? null : table.endsAt,
    columns: [
      { heading: tally('rank'), width: 4 },
      { heading: tally('player') },
      { heading: t('table.latest'), width: 2 * LATEST_GAMES + 2 },
      { heading: t('table.games'), width: 6 },
      { heading: t('table.performanceShort'), width: 6 },
      { heading: t('table.points'), width: 6, strong: true },
    ],
    rows: table.rows.map((row) =>
      [
        row.rank,
        nameOf({ id: row.player, name: row.name }),
        latestScores(row),
        row.games.length,
        row.performance ?? '–',
        row.points,
      ].map(String),
    ),
  };
}
