import type { Standing, Standings, Tournament } from '@scorebook/contracts';
import { Badge, Card, Muted, Stack, type Column } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { tournamentPath, useStandings } from '../../api/tournaments';
import { Loaded } from '../../parts/loaded';
import { printUrl } from '../../print/address';
import { withQuery } from '../../routes';
import { useText } from '../../text/use-text';
import { useFixtureText, usePointsText } from '../fixture-text';
import { isBracket } from '../formats';
import { useTiebreakText } from '../tiebreak-text';
import { MomentChooser, useMoment } from './moment-chooser';
import { PlacesByRound } from './places-by-round';
import { RankedTable } from './ranked-table';
import styles from './standings.module.css';
import { TableExports } from './table-exports';
import { useTableNotes } from './table-notes';
import { TiebreakList } from './tiebreak-list';
import { useValueText, WorkingDialog } from './working-dialog';

interface TableProps {
  tournament: Tournament;
  standings: Standings;
}

export function StandingsView({ tournament }: { tournament: Tournament }): ReactNode {
  const moment = useMoment();
  const Table = isBracket(tournament) ? BracketTable : PointsTable;
  return (
    <Stack>
      <div className={styles.bar}>
        <MomentChooser tournament={tournament} tab="standings" />
        <TableExports
          csv={withQuery(`${tournamentPath(tournament.id)}/download`, { format: 'csv', ...moment })}
          print={printUrl(tournament.id, 'standings', moment)}
        />
      </div>
      <Loaded query={useStandings(tournament.id, moment)}>
        {(standings) => <Table tournament={tournament} standings={standings} />}
      </Loaded>
    </Stack>
  );
}

function PointsTable({ tournament, standings }: TableProps): ReactNode {
  const { rows, tiebreaks } = standings;
  const notes = useTableNotes()(standings);
  const t = useText('standings');
  const table = useText('table');
  const points = usePointsText();
  const valueText = useValueText();
  const tiebreak = useTiebreakText();
  const [asked, setAsked] = useState<{ player: string; code: string }>();
  const askedRow = rows.find(({ player }) => player === asked?.player);

  const valueColumn = (code: string): Column<Standing> => ({
    heading: code,
    cell: ({ player, tiebreaks: values, decidedBy }) => (
      <button
        type="button"
        className={styles.value}
        data-decided={decidedBy === code || undefined}
        title={tiebreak.name(code)}
        aria-label={t('explain', { name: tiebreak.name(code), value: valueText(values[code]) })}
        onClick={() => setAsked({ player, code })}
      >
        {valueText(values[code])}
      </button>
    ),
  });
  const columns: (Column<Standing> | false)[] = [
    { heading: t('points'), cell: (row) => <b>{points(row.points)}</b> },
    ...[...new Set(tiebreaks)].map(valueColumn),
    { heading: table('played'), cell: ({ won, drawn, lost }) => won + drawn + lost },
    rows.some(({ remaining }) => remaining > 0) && { heading: t('remaining'), cell: (row) => row.remaining },
    { heading: table('won'), minor: true, cell: (row) => row.won },
    rows.some(({ drawn }) => drawn > 0) && { heading: table('drawn'), minor: true, cell: (row) => row.drawn },
    { heading: table('lost'), minor: tournament.format !== 'lives', cell: (row) => row.lost },
  ];

  return (
    <>
      <RankedTable
        tournament={tournament}
        label={t('title')}
        rows={rows}
        first={{ heading: table('rank'), cell: (row) => row.rank }}
        columns={columns.filter((column) => column !== false)}
      />
      {notes.length > 0 && <Muted>{notes.join(' ')}</Muted>}
      <PlacesByRound id={tournament.id} />
      {tiebreaks.length > 0 && (
        <Card title={t('tiebreaks')}>
          <Muted>{t('hint')}</Muted>
          <div className={styles.key}>
            <TiebreakList codes={tiebreaks} />
          </div>
        </Card>
      )}
      {asked && askedRow && (
        <WorkingDialog
          tournament={tournament}
          rows={rows}
          row={askedRow}
          code={asked.code}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

function BracketTable({ tournament, standings }: TableProps): ReactNode {
  const { rows } = standings;
  const notes = useTableNotes()(standings);
  const t = useText('tournament');
  const table = useText('table');
  const text = useFixtureText(tournament);
  const undecided = rows.filter(({ out }) => !out).length > 1;

  return (
    <>
      <RankedTable
        tournament={tournament}
        label={t('tabs.standings')}
        rows={rows}
        first={{ heading: table('rank'), cell: (row) => row.rank }}
        columns={[
          { heading: t('reached'), cell: (row) => <span className={styles.reached}>{text.round(row)}</span> },
          {
            heading: t('state'),
            cell: (row) => (
              <span className={styles.state}>
                <Badge tone={row.out && !text.title(row) ? 'neutral' : 'accent'}>
                  {text.title(row) ?? t(row.out ? 'states.out' : 'states.in')}
                </Badge>
              </span>
            ),
          },
          { heading: table('won'), minor: true, cell: (row) => row.won },
          { heading: table('lost'), minor: true, cell: (row) => row.lost },
        ]}
      />
      {undecided && <Muted>{t('lowestPlace')}</Muted>}
      {notes.length > 0 && <Muted>{notes.join(' ')}</Muted>}
    </>
  );
}
