import type { Cell, Crosstable, Tournament } from '@scorebook/contracts';
import { Muted, Stack, type Column } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { tournamentPath, useCrosstable } from '../../api/tournaments';
import { Loaded } from '../../parts/loaded';
import { printUrl } from '../../print/address';
import { withQuery } from '../../routes';
import { useText } from '../../text/use-text';
import { useEntrants, type Entrants } from '../bracket/entrants';
import { ColourMark } from '../colour-mark';
import { usePointsText } from '../fixture-text';
import { isSquare, numbersTo } from '../formats';
import { MomentChooser, useMoment } from './moment-chooser';
import { RankedTable } from './ranked-table';
import styles from './standings.module.css';
import { TableExports } from './table-exports';
import { useTableNotes } from './table-notes';

type Row = Crosstable['rows'][number];

export function CrosstableView({ tournament }: { tournament: Tournament }): ReactNode {
  const moment = useMoment();
  return (
    <Stack>
      <div className={styles.bar}>
        <MomentChooser tournament={tournament} tab="crosstable" />
        <TableExports
          csv={withQuery(`${tournamentPath(tournament.id)}/crosstable/download`, moment)}
          print={printUrl(tournament.id, 'crosstable', moment)}
        />
      </div>
      <Loaded query={useCrosstable(tournament.id, moment)}>
        {(table) => <Table tournament={tournament} table={table} />}
      </Loaded>
    </Stack>
  );
}

function Table({ tournament, table }: { tournament: Tournament; table: Crosstable }): ReactNode {
  const { rows } = table;
  const notes = useTableNotes()(table);
  const t = useText('standings');
  const points = usePointsText();
  const entrants = useEntrants(tournament);
  // Places can be shared, so opponents are named by their line.
  const lines = new Map<string | null, number>(rows.map(({ player }, index) => [player, index + 1]));
  const square = isSquare(tournament);

  const against = ({ player }: Row, index: number): Column<Row> => ({
    heading: String(index + 1),
    cell: (row) =>
      row.player === player ? (
        <span className={styles.self} />
      ) : (
        row.rounds.map(
          (cell, round) => cell?.opponent === player && <Outcome key={round} cell={cell} entrants={entrants} />,
        )
      ),
  });
  const inRound = (round: number): Column<Row> => ({
    heading: table.byGame ? `#${round}` : t('working.round', { round }),
    cell: ({ rounds: { [round - 1]: cell } }) =>
      cell && (
        <span className={styles.game}>
          <small>{cell.bye ? t(cell.bye === 'zero' ? 'cell.absent' : 'cell.bye') : lines.get(cell.opponent)}</small>
          {cell.type === 'game' && cell.colour && <ColourMark tournament={tournament} side={cell.colour} />}
          <Outcome cell={cell} entrants={entrants} />
        </span>
      ),
  });

  return (
    <>
      <RankedTable
        tournament={tournament}
        label={t('crosstable')}
        rows={rows}
        first={{ heading: t('line'), cell: ({ player }) => lines.get(player) }}
        columns={[
          { heading: t('points'), cell: (row) => <b>{points(row.points)}</b> },
          ...(square ? rows.map(against) : numbersTo(rows[0]?.rounds.length ?? 0).map(inRound)),
        ]}
      />
      {notes.length > 0 && <Muted>{notes.join(' ')}</Muted>}
      <Muted>{t(square ? 'key.square' : tournament.hasColours ? 'key.colours' : 'key.rounds')}</Muted>
      <Muted>{t('key.marks')}</Muted>
    </>
  );
}

function Outcome({ cell, entrants }: { cell: Cell; entrants: Entrants }): ReactNode {
  const t = useText('standings');
  const fixtures = useText('fixtures');
  const points = usePointsText();
  const { type, outcome, opponent } = cell;
  const forfeit = type === 'forfeit' && (outcome === 'win' ? 'forfeitWin' : 'forfeitLoss');
  return (
    <span
      className={styles.outcome}
      data-outcome={outcome ?? undefined}
      title={opponent ? t(`cell.${forfeit || (outcome ?? 'due')}`, { name: entrants.name(opponent) }) : undefined}
    >
      {forfeit ? fixtures(forfeit) : outcome || type === 'bye' ? points(cell.points) : t('cell.open')}
    </span>
  );
}
