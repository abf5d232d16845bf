import type { Standing, Standings, Tournament } from '@scorebook/contracts';
import { hasTable, tablesOf, TiebreakList, useFixtureText, useTableNotes, useValueText } from '@scorebook/ui-fixtures';
import { findFormatUi, type Listing } from '@scorebook/ui-formats';
import { Badge, Card, Muted, type Column } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { Table } from '../frame/table';
import { useText } from '../messages';
import { Ranked } from './ranked';
import styles from './tournament.module.css';

interface StandingsProps {
  tournament: Tournament;
  standings: Standings;
}

export function StandingsTables({ tournament, standings }: StandingsProps): ReactNode {
  const Own = findFormatUi(tournament.format)?.standings?.Listing;
  if (!Own) return <UsualTables {...{ tournament, standings }} />;
  return <Own tournament={tournament}>{(listing) => listing && <Listed listing={listing} />}</Own>;
}

/** A format's own table, as the wall and paper have it. */
function Listed({ listing: { title, note, columns, rows } }: { listing: Listing }): ReactNode {
  const names = columns.findIndex(({ width }) => width === undefined);
  // On a phone only the first column after the names is in sight, so the score goes there.
  const order = (index: number): number => (index <= names ? 0 : columns[index]?.strong ? 1 : 2);
  const shown = [...columns.entries()]
    .filter(([index]) => index <= names || rows.some((row) => row[index]))
    .sort(([a], [b]) => order(a) - order(b));
  return (
    <>
      <Table
        label={title}
        rows={rows}
        columns={shown.map(([index, { heading, strong }]) => ({
          heading,
          names: index === names,
          cell: (row: readonly string[]) => (strong ? <b>{row[index]}</b> : row[index]),
        }))}
      />
      {note && <Muted>{note}</Muted>}
    </>
  );
}

function UsualTables({ tournament, standings }: StandingsProps): ReactNode {
  const t = useText('standings');
  const site = useText('site');
  const progress = useText('progress');
  const tally = useText('tally');
  const text = useFixtureText(tournament);
  const valueText = useValueText();
  const notes = useTableNotes()(standings);
  const tiebreaks = [...new Set(standings.tiebreaks)];

  const won: Column<Standing> = { heading: tally('won'), minor: true, cell: (row) => row.won };
  const lost: Column<Standing> = { heading: tally('lost'), minor: true, cell: (row) => row.lost };
  const inBracket: Column<Standing>[] = [
    { heading: progress('reached'), cell: text.reached },
    {
      heading: progress('state'),
      minor: true,
      cell: (row) => (
        <Badge tone={row.out && !text.title(row) ? 'neutral' : 'accent'}>
          {text.title(row) ?? progress(row.out ? 'states.out' : 'states.in')}
        </Badge>
      ),
    },
    won,
    lost,
  ];
  const valueOf = (code: string): Column<Standing> => ({
    heading: code,
    cell: (row) => (
      <span className={row.decidedBy === code ? styles.decided : undefined}>{valueText(row.tiebreaks[code])}</span>
    ),
  });
  const byPoints = (rows: readonly Standing[]): (Column<Standing> | false)[] => [
    ...tiebreaks.filter((code) => code !== 'MPvGP').map(valueOf),
    { heading: tally('played'), minor: true, cell: (row) => row.won + row.drawn + row.lost },
    won,
    rows.some(({ drawn }) => drawn > 0) && { heading: tally('drawn'), minor: true, cell: (row) => row.drawn },
    { ...lost, minor: !tournament.traits.openEnded },
  ];

  return (
    <>
      {tablesOf(tournament, standings).map((table, index) => (
        <Ranked
          key={index}
          {...{ tournament, table }}
          label={t('title')}
          first={{ heading: tally('rank'), cell: (row) => row.rank }}
          columns={table.bracket ? inBracket : byPoints(table.rows)}
        />
      ))}
      {notes.length > 0 && <Muted>{notes.join(' ')}</Muted>}
      {tournament.traits.bracket && tournament.status === 'running' && <Muted>{progress('lowestPlace')}</Muted>}
      {hasTable(tournament) && tiebreaks.length > 0 && (
        <Card title={t('tiebreaks')}>
          <TiebreakList codes={tiebreaks} />
          <Muted>{site('decidedHint')}</Muted>
        </Card>
      )}
    </>
  );
}
