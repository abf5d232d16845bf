import type { Cell, Crosstable, Tournament } from '@scorebook/contracts';
import {
  ColourMark,
  isSquare,
  numbersTo,
  useAbsenceMark,
  useEntrants,
  usePointsText,
  useTableNotes,
  type PlaceTable,
} from '@scorebook/ui-fixtures';
import { Muted, type Column } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Ranked } from './ranked';
import styles from './tournament.module.css';

type Row = Crosstable['rows'][number];

export function Crosstables({ tournament, crosstable }: { tournament: Tournament; crosstable: Crosstable }): ReactNode {
  const t = useText('standings');
  const site = useText('site');
  const marks = useText('absenceMarks');
  const fixtures = useText('fixtures');
  const points = usePointsText();
  const entrants = useEntrants(tournament);
  const absenceMark = useAbsenceMark(tournament);
  const notes = useTableNotes()(crosstable);
  const tables: PlaceTable<Row>[] = crosstable.groups ?? [crosstable];
  const square = tables.every(({ rows }) => isSquare(tournament, rows.length));
  const { boards, hasColours, traits } = tournament;

  function outcomeOf({ type, outcome, opponent, points: won }: Cell, key?: number): ReactNode {
    const forfeit = type === 'forfeit' && (outcome === 'win' ? 'forfeitWin' : 'forfeitLoss');
    return (
      <span
        key={key}
        className={styles.outcome}
        data-outcome={outcome ?? undefined}
        title={opponent ? t(`cell.${forfeit || (outcome ?? 'due')}`, { name: entrants.name(opponent) }) : undefined}
      >
        {forfeit ? fixtures(forfeit) : outcome || type === 'bye' ? points(won) : t('cell.open')}
      </span>
    );
  }

  const against = ({ player }: Row, index: number): Column<Row> => ({
    heading: String(index + 1),
    cell: (row) =>
      row.player === player ? (
        <span className={styles.self} />
      ) : (
        <span className={styles.game}>
          {row.rounds.map((cell, round) => cell?.opponent === player && outcomeOf(cell, round))}
        </span>
      ),
  });

  const inRound = (round: number, lines: ReadonlyMap<string | null, number>): Column<Row> => ({
    heading: crosstable.byGame ? `#${round}` : site('shortRound', { round }),
    cell({ player, rounds: { [round - 1]: cell } }) {
      if (!cell) return null;
      if (traits.absences && cell.bye) return cell.bye === 'pairing' ? t('cell.bye') : absenceMark(player, round);
      return (
        <span className={styles.game}>
          <small>{cell.bye ? t(cell.bye === 'zero' ? 'cell.absent' : 'cell.bye') : lines.get(cell.opponent)}</small>{' '}
          {cell.type === 'game' && cell.colour && <ColourMark tournament={tournament} side={cell.colour} />}
          {outcomeOf(cell)}
        </span>
      );
    },
  });

  const key = t(boards ? 'key.teams' : square ? 'key.square' : hasColours ? 'key.colours' : 'key.rounds');
  return (
    <>
      {tables.map((table, index) => {
        const { rows } = table;
        // Places can be shared, so opponents are named by their line.
        const lines = new Map(rows.map(({ player }, line) => [player, line + 1]));
        return (
          <Ranked
            key={index}
            {...{ tournament, table }}
            label={t('crosstable')}
            first={{ heading: t('line'), cell: ({ player }) => lines.get(player) }}
            columns={
              square ? rows.map(against) : numbersTo(rows[0]?.rounds.length ?? 0).map((round) => inRound(round, lines))
            }
          />
        );
      })}
      <Muted>{[...notes, key, t('key.marks'), ...(traits.absences ? [marks('key')] : [])].join(' ')}</Muted>
    </>
  );
}
