import type { Fixture } from '@scorebook/contracts';
import { freePlayers, numbersTo } from '@scorebook/ui-fixtures';
import { table, type Part } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { useEventText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useMarks } from '../bracket/marks';
import { useText } from '../messages';
import { ResultsSheet, type SheetProps } from './sheet';

/** Every round of a stage whose pairings the draw has fixed, published or not. */
export function ScheduleSheet({ tournament, round }: SheetProps): ReactNode {
  const t = useText('paper');
  const formats = useFormats();
  const text = useEventText(tournament);
  const marks = useMarks(tournament);
  const rounds = numbersTo(tournament.stages[0]?.rounds.last ?? 0);
  const games = tournament.fixtures.filter(({ section, stage, bye }) => section === 'main' && !stage && !bye);
  const grouped = games.some(({ group }) => group);

  function tableOf(number: number): Part {
    const free = freePlayers(tournament, number).map(text.name);
    return table<Fixture>({
      fit: 'whole',
      caption: [text.roundName(number), free.length > 0 && t('free', { names: formats.list(free) })]
        .filter(Boolean)
        .join(' · '),
      rows: games.filter((game) => game.round === number).sort((a, b) => a.board - b.board),
      columns: [
        { heading: t('columns.line'), width: 14, strong: true, cell: ({ board }) => board },
        grouped && { heading: t('columns.group'), width: 16, cell: ({ group }) => group },
        { heading: text.sideHeading(0), cell: (game) => text.seated(game, game.players[0]) },
        {
          heading: t('columns.result'),
          width: 28,
          strong: true,
          cell: (game) => (text.result(game) ?? '') + marks.of(game, 'reversed', 'annulled'),
        },
        { heading: text.sideHeading(1), cell: (game) => text.seated(game, game.players[1]) },
      ],
    });
  }

  const legend = [...marks.forfeits, ...marks.unscored(games), ...marks.notes(games, 'reversed', 'annulled')];
  return <ResultsSheet {...{ tournament, round, legend }} title={t('sheets.schedule')} parts={rounds.map(tableOf)} />;
}
