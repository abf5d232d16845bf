import type { Fixture } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { useRunningScores } from '@scorebook/ui-fixtures';
import { table, type PrintColumn } from '@scorebook/ui-page';
import { boardsOf, isGame, placesOf, useEventText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useMarks } from '../bracket/marks';
import { useText } from '../messages';
import { RoundSheet, type SheetProps } from './sheet';

/** Left out where nobody has a score yet. */
function scoreColumn<Row>(
  heading: string,
  rows: readonly Row[],
  cell: (row: Row) => string | undefined,
): PrintColumn<Row> | false {
  return rows.some(cell) && { heading, width: 15, cell };
}

export function PairingsByBoard({ tournament, round }: SheetProps): ReactNode {
  const t = useText('paper');
  const text = useEventText(tournament);
  const marks = useMarks(tournament);
  const scoreOf = useRunningScores(tournament, round === 'due' ? null : round);
  const boards = boardsOf(tournament, round);
  const games = boards.filter(({ bye }) => !bye);
  const ratings = new Map<string | null, number | null>(tournament.entrants.map(({ id, rating }) => [id, rating]));
  const without = placesOf(tournament, round).filter(({ fixture }) => !fixture || fixture.bye);

  const side = (seat: Seat): PrintColumn<Fixture> => ({
    heading: text.sideHeading(seat),
    cell: (row) => (
      <>
        {text.seated(row, row.players[seat])} <small>{ratings.get(row.players[seat])}</small>
      </>
    ),
  });
  const parts = [
    table({
      look: 'roomy',
      rows: games,
      columns: [
        {
          heading: text.tableHeading(round),
          width: 14,
          strong: true,
          cell: (row) => text.table(row) + marks.of(row, 'changed'),
        },
        round === 'due' && {
          heading: t('columns.round'),
          width: 36,
          align: 'start',
          cell: (row) => <small>{text.round(row)}</small>,
        },
        games.some(({ group }) => group) &&
          round !== 'due' && { heading: t('columns.group'), width: 16, cell: ({ group }) => group },
        side(0),
        scoreColumn(t('columns.score'), games, (row) => scoreOf(row.players[0])),
        {
          heading: t('columns.result'),
          width: 28,
          strong: true,
          cell: (row) => (text.result(row) ?? '') + marks.of(row, 'corrected', 'reversed', 'annulled'),
        },
        scoreColumn(t('columns.score'), games, (row) => scoreOf(row.players[1])),
        side(1),
      ],
    }),
    table({
      rows: text.byName(without, ({ player }) => player),
      columns: [
        { heading: t('withoutGame'), cell: ({ player }) => text.name(player) },
        {
          heading: t('columns.why'),
          cell: (place) => text.against(place) + (place.fixture ? marks.of(place.fixture, 'changed') : ''),
        },
      ],
    }),
  ];
  const legend = [
    ...marks.forfeits,
    ...(round === 'due' ? [] : marks.bye),
    ...marks.unscored(boards),
    ...marks.notes(boards, 'changed', 'corrected', 'reversed', 'annulled'),
  ];
  return <RoundSheet {...{ tournament, round, parts, legend }} title={t('sheets.pairings')} />;
}

export function PairingsByName({ tournament, round }: SheetProps): ReactNode {
  const t = useText('paper');
  const text = useEventText(tournament);
  const marks = useMarks(tournament);
  const scoreOf = useRunningScores(tournament, round === 'due' ? null : round);
  const rows = text.byName(placesOf(tournament, round), ({ player }) => player);
  const list = table({
    rows,
    columns: [
      { heading: t('columns.name'), strong: true, cell: ({ player, fixture }) => text.seated(fixture, player) },
      scoreColumn(t('columns.score'), rows, ({ player }) => scoreOf(player)),
      {
        heading: text.tableHeading(round),
        width: 16,
        strong: true,
        cell: ({ fixture }) => (fixture ? text.table(fixture) + marks.of(fixture, 'changed') : '–'),
      },
      tournament.hasColours &&
        !tournament.boards && {
          heading: t('columns.colour'),
          width: 20,
          cell: (place) => place.fixture && isGame(place.fixture) && text.side(place.seat),
        },
      {
        heading: t('columns.opponent'),
        cell: (place) => (place.fixture && isGame(place.fixture) ? text.against(place) : <i>{text.against(place)}</i>),
      },
      round === 'due' && {
        heading: t('columns.round'),
        width: 36,
        align: 'start',
        cell: ({ fixture }) => fixture && <small>{text.round(fixture)}</small>,
      },
    ],
  });
  const legend = [...(round === 'due' ? [] : marks.bye), ...marks.notes(boardsOf(tournament, round), 'changed')];
  return <RoundSheet {...{ tournament, round, legend }} title={t('sheets.names')} parts={[list]} />;
}
