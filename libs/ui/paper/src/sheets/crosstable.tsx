import type { Cell, Crosstable } from '@scorebook/contracts';
import { useCrosstable } from '@scorebook/ui-api';
import {
  ABSENCES,
  colourOf,
  isSquare,
  numbersTo,
  useAbsenceMark,
  useScores,
  useTableNotes,
  type PlaceTable,
} from '@scorebook/ui-fixtures';
import { block, Loaded, table, type PrintColumn } from '@scorebook/ui-page';
import { useEventText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import type { Legend } from '../bracket/marks';
import { useText } from '../messages';
import { ResultsSheet, type SheetProps } from './sheet';
import { inGroups, StandingName } from './standings';
import { useTeamNotes } from './team-notes';
import styles from './forms.module.css';

type Row = Crosstable['rows'][number];

/** The millimetres that are left for results beside the names, on the narrower of the papers. */
const ROOM = { upright: 105, landscape: 170 };

export function CrosstableSheet(props: SheetProps): ReactNode {
  return (
    <Loaded query={useCrosstable(props.tournament.id, props.asOf)}>
      {(crosstable) => <Table {...props} crosstable={crosstable} />}
    </Loaded>
  );
}

function Table({ tournament, round, asOf, crosstable }: SheetProps & { crosstable: Crosstable }): ReactNode {
  const { position } = crosstable;
  const tables: PlaceTable<Row>[] = crosstable.groups ?? [crosstable];
  const notes = [...useTableNotes()(crosstable), ...useTeamNotes(tournament, asOf)];
  const t = useText('paper');
  const text = useEventText(tournament);
  const { hasColours, rules, traits } = tournament;
  const scores = useScores(tournament);
  const absenceMark = useAbsenceMark(tournament);
  const marks = useText('absenceMarks');
  const excuses = useText('excuses');
  const square = tables.every(({ rows }) => isSquare(tournament, rows.length));
  // Places can be shared, so opponents are named by their line.
  const lines = new Map<string | null, number>(
    tables.flatMap(({ rows }) => rows.map(({ player }, index) => [player, index + 1] as const)),
  );

  function outcomeOf({ type, outcome, points }: Cell): string {
    if (type === 'forfeit') return outcome === 'win' ? '+' : '−';
    return outcome || type === 'bye' ? text.points(points) : '·';
  }

  function entryOf(cell: Cell, player: string, inRound: number): string {
    if (cell.bye && traits.absences) return cell.bye === 'pairing' ? t('cross.bye') : absenceMark(player, inRound);
    if (cell.bye)
      return `${t(cell.bye === 'pairing' ? 'cross.bye' : cell.bye === 'zero' ? 'cross.away' : 'cross.asked')} ${outcomeOf(cell)}`;
    const colour =
      hasColours && cell.type === 'game' && cell.colour ? t(`cross.${colourOf(tournament, cell.colour)}`) : '';
    return `${lines.get(cell.opponent) ?? ''}${colour} ${outcomeOf(cell)}`;
  }

  const width = square ? 4 + 3.5 * rules.cycles : 15;
  const resultsOf = ({ rows }: PlaceTable<Row>): PrintColumn<Row>[] =>
    square
      ? rows.map(({ player }, index) => ({
          heading: String(index + 1),
          width,
          cell: (row) =>
            row.player === player
              ? '×'
              : row.rounds.flatMap((cell) => (cell?.opponent === player ? outcomeOf(cell) : [])).join(' '),
        }))
      : numbersTo(rows[0]?.rounds.length ?? 0).map((each) => ({
          heading: crosstable.byGame ? `#${each}` : t('cross.round', { round: each }),
          width,
          cell: ({ player, rounds: { [each - 1]: cell } }) => cell && entryOf(cell, player, each),
        }));
  const landscape = tables.some((each) => resultsOf(each).length * width > ROOM.upright);
  const parts = tables.flatMap((each) =>
    inGroups(resultsOf(each), Math.floor(ROOM.landscape / width)).map((shown) =>
      table<Row>({
        look: 'grid',
        caption: each.group && text.group(each.group),
        fit: each.group ? 'whole' : undefined,
        rows: each.rows,
        columns: [
          { heading: t('columns.line'), width: 9, cell: (_, index) => index + 1 },
          { heading: t('columns.name'), cell: (row) => <StandingName name={text.name(row.player)} row={row} /> },
          ...shown,
          ...scores.map(({ heading, text: cell }, index) => ({
            heading,
            width: traits.rankValues ? 16 : 12,
            strong: index === 0,
            cell,
          })),
          { heading: t('columns.place'), width: 11, cell: ({ rank }) => rank },
        ],
      }),
    ),
  );

  if (notes.length > 0) parts.push(block(<p className={styles.attest}>{notes.join(' ')}</p>, 'closing'));

  const win = text.points(rules.scoring.win);
  const missed: Legend = traits.absences
    ? ABSENCES.map((kind) => [marks(kind), excuses(kind)])
    : [
        [t('cross.asked'), t('legend.asked')],
        [t('cross.away'), t('legend.away')],
      ];
  const byRound: Legend = [
    hasColours ? [`7${t('cross.white')} ${win}`, t('legend.cellWithColour')] : [`7 ${win}`, t('legend.cell')],
    [t('cross.bye'), t('legend.pairingBye')],
    ...missed,
  ];
  const legend: Legend = [
    ...(square ? [] : byRound),
    ['+', t('legend.won')],
    ['−', t('legend.lost')],
    ['·', t('legend.open')],
  ];
  return (
    <ResultsSheet {...{ tournament, round, asOf, position, parts, legend, landscape }} title={t('sheets.crosstable')} />
  );
}
