import type { Standing, Tournament } from '@scorebook/contracts';
import { useFixtureText, useScores, type PlaceTable } from '@scorebook/ui-fixtures';
import { Badge, Muted, type Column } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { Table } from '../frame/table';
import { useText } from '../messages';
import styles from './tournament.module.css';

interface RankedProps<Row> {
  tournament: Tournament;
  label: string;
  table: PlaceTable<Row>;
  /** Before the name. */
  first: Column<Row>;
  columns: readonly (Column<Row> | false)[];
}

/** The places, names and scores with which standings and crosstables both begin. */
export function Ranked<Row extends Standing>({
  tournament,
  label,
  table,
  first,
  columns,
}: RankedProps<Row>): ReactNode {
  const t = useText('standings');
  const progress = useText('progress');
  const tally = useText('tally');
  const text = useFixtureText(tournament);
  const nameOf = useNames();
  const scores = useScores(tournament);
  const { group, advance, rows, bracket } = table;
  const { traits, entrants, boards } = tournament;
  const penalised = new Set(entrants.flatMap(({ id, team }) => (team?.penalty ? id : [])));

  function player({ player: id, name, rating, status, out, decidedBy, qualified }: (typeof rows)[number]): ReactNode {
    const state = status !== 'active' ? status : traits.openEnded && !traits.rankValues && out ? 'out' : null;
    return (
      <span className={styles.player}>
        <span>{nameOf({ id, name })}</span> {rating && <small title={t('rating')}>{rating}</small>}
        {penalised.has(id) && <Badge tone="warning">{t('penalised')}</Badge>}
        {qualified && <Badge tone="accent">{progress('states.qualified')}</Badge>}
        {state && <Badge>{progress(`states.${state}`)}</Badge>}
        {(decidedBy === 'lot' || decidedBy === 'play-off') && <Badge>{progress(`states.${decidedBy}`)}</Badge>}
      </span>
    );
  }

  const scoreColumns = scores.map((score, index): Column<Row> => ({
    heading: score.heading,
    cell: (row) => (index === 0 ? <b>{score.text(row)}</b> : score.text(row)),
  }));
  return (
    <Table
      label={group ? text.group(group) : label}
      title={group && text.group(group)}
      action={advance && <Muted>{t('advance', { count: advance })}</Muted>}
      rows={rows}
      columns={[
        first,
        { heading: tally(boards ? 'team' : 'player'), names: true, cell: player },
        ...(bracket ? [] : scoreColumns),
        ...columns,
      ]}
    />
  );
}
