import type { Standing, Tournament } from '@scorebook/contracts';
import { Badge, Card, DataTable, type Column } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useSession } from '../../api/session';
import { PlayerLink } from '../../player/player-link';
import { useText } from '../../text/use-text';
import styles from './standings.module.css';

interface RankedTableProps<Row> {
  tournament: Tournament;
  label: string;
  rows: readonly Row[];
  /** Before the name. */
  first: Column<Row>;
  columns: readonly Column<Row>[];
}

/** A row for each player. It scrolls sideways where it must, with the names staying in sight. */
export function RankedTable<Row extends Standing>(props: RankedTableProps<Row>): ReactNode {
  const { tournament, label, rows, first, columns } = props;
  const t = useText('tournament');
  const table = useText('table');
  const { viewer } = useSession();
  const members = new Set(tournament.entrants.flatMap(({ id, member }) => (member ? id : [])));

  function player({ player: id, name, status, out, decidedBy }: Row): ReactNode {
    const state = status !== 'active' ? status : tournament.format === 'lives' && out ? 'out' : null;
    return (
      <span className={styles.player}>
        <PlayerLink person={{ id, name, member: members.has(id) }} />
        {state && <Badge tone={state === 'disqualified' ? 'danger' : 'neutral'}>{t(`states.${state}`)}</Badge>}
        {(decidedBy === 'lot' || decidedBy === 'play-off') && <Badge>{t(`states.${decidedBy}`)}</Badge>}
      </span>
    );
  }

  return (
    <Card flush>
      <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
        <DataTable
          label={label}
          columns={[first, { heading: table('player'), names: true, cell: player }, ...columns]}
          rows={rows}
          keyOf={(row) => row.player}
          highlight={viewer?.id}
        />
      </div>
    </Card>
  );
}
