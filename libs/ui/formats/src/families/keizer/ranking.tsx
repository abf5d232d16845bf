import type { Standing } from '@scorebook/contracts';
import { apiUrl, useStandings } from '@scorebook/ui-api';
import {
  AsOfChooser,
  PlacesByRound,
  RankedTable,
  standingsStyles as styles,
  TableExports,
  useAsOf,
  useEntrants,
  useFixtureText,
  useValueText,
} from '@scorebook/ui-fixtures';
import { Muted, Stack, type Column } from '@scorebook/ui-kit';
import { Loaded, printUrl } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { useText } from './messages';
import { ScoreDialog } from './score-dialog';

function Table({ tournament, rows }: TournamentProps & { rows: readonly Standing[] }): ReactNode {
  const t = useText('keizer');
  const tally = useText('tally');
  const words = useText('standings');
  const { score } = useFixtureText(tournament);
  const number = useValueText();
  const entrants = useEntrants(tournament);
  const asOf = useAsOf();
  const [opened, setOpened] = useState<string>();
  const columns: (Column<Standing> | false)[] = [
    {
      heading: t('table.score'),
      cell: ({ player, points }) => (
        <button
          type="button"
          className={styles.value}
          aria-label={t('table.explain', { name: entrants.name(player), score: score(points) })}
          onClick={() => setOpened(player)}
        >
          <b>{score(points)}</b>
        </button>
      ),
    },
    { heading: t('table.value'), cell: ({ value }) => number(value) },
    { heading: tally('played'), minor: true, cell: ({ won, drawn, lost }) => won + drawn + lost },
    { heading: tally('won'), minor: true, cell: ({ won }) => won },
    rows.some(({ drawn }) => drawn > 0) && { heading: tally('drawn'), minor: true, cell: ({ drawn }) => drawn },
    { heading: tally('lost'), minor: true, cell: ({ lost }) => lost },
  ];
  return (
    <>
      <RankedTable
        tournament={tournament}
        label={words('title')}
        table={{ rows, bracket: false }}
        first={{ heading: tally('rank'), cell: ({ rank }) => rank }}
        columns={columns.filter((column) => column !== false)}
      />
      {opened && (
        <ScoreDialog tournament={tournament} player={opened} asOf={asOf} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

export function Ranking({ tournament }: TournamentProps): ReactNode {
  const t = useText('keizer');
  const asOf = useAsOf();
  const { id } = tournament;
  return (
    <Stack>
      <div className={styles.bar}>
        <AsOfChooser tournament={tournament} tab="standings" />
        <TableExports
          csv={apiUrl('GET /tournaments/{id}/download', { path: { id }, query: { format: 'csv', ...asOf } })}
          print={printUrl(id, 'standings', asOf)}
        />
      </div>
      <Loaded query={useStandings(id, asOf)}>{({ rows }) => <Table tournament={tournament} rows={rows} />}</Loaded>
      <Muted>
        {t('table.hint')} {t('table.note')}
      </Muted>
      <PlacesByRound id={id} />
    </Stack>
  );
}
