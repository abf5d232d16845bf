import type { Fixture, Stage } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { table, type Part, type PrintColumn } from '@scorebook/ui-page';
import { useEventText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useMarks } from '../bracket/marks';
import { useText } from '../messages';
import { ResultsSheet, type SheetProps } from './sheet';
import { inGroups } from './standings';

/** So many columns of results fit beside the names. */
const MOST_OPPONENTS = 8;

/** For each group's table in the hall: a grid and all of its games, with room to write the results in. */
export function GroupSheets({ tournament, round }: SheetProps): ReactNode {
  const t = useText('paper');
  const words = useText('standings');
  const text = useEventText(tournament);
  const marks = useMarks(tournament);

  function partsOf({ name, players, advance }: Stage['groups'][number]): Part[] {
    const games = tournament.fixtures.filter(({ group, section, bye }) => group === name && section === 'main' && !bye);
    const against = (opponent: string, index: number): PrintColumn<string> => ({
      heading: String(index + 1),
      width: 12,
      cell(player) {
        if (player === opponent) return '×';
        const game = games.find((each) => each.players.includes(player) && each.players.includes(opponent));
        return game && text.sides(game)?.[game.players[0] === player ? 0 : 1];
      },
    });
    const side = (seat: Seat): PrintColumn<Fixture> => ({
      heading: text.side(seat),
      cell: (game) => text.seated(game, game.players[seat]),
    });
    const grids = inGroups(players.map(against), MOST_OPPONENTS).map((shown, index) =>
      table<string>({
        caption: `${text.group(name)} · ${words('advance', { count: advance })}`,
        look: 'boxes',
        fit: index === 0 ? 'opening' : 'whole',
        rows: players,
        columns: [
          { heading: t('columns.line'), width: 10, cell: (_, line) => line + 1 },
          { heading: t('columns.name'), cell: text.name },
          ...shown,
          { heading: t('columns.points'), width: 15, cell: () => null },
          { heading: t('columns.place'), width: 15, cell: () => null },
        ],
      }),
    );
    const schedule = table({
      look: 'roomy',
      rows: games.toSorted((a, b) => a.round - b.round || a.board - b.board),
      columns: [
        { heading: t('columns.round'), width: 16, strong: true, cell: (game) => game.round },
        { heading: text.tableHeading(1), width: 16, cell: text.table },
        side(0),
        {
          heading: t('columns.result'),
          width: 28,
          strong: true,
          cell: (game) => (text.result(game) ?? '') + marks.of(game, 'corrected', 'annulled'),
        },
        side(1),
      ],
    });
    return [...grids, schedule];
  }

  const played = tournament.fixtures.filter(({ group }) => group);
  const parts = tournament.stages.flatMap(({ groups }) => groups).flatMap(partsOf);
  const legend = [...marks.forfeits, ...marks.unscored(played), ...marks.notes(played, 'corrected', 'annulled')];
  return <ResultsSheet {...{ tournament, round, parts, legend }} title={t('sheets.groups')} />;
}
