import type { Tournament } from '@scorebook/contracts';
import { colourOf } from '@scorebook/ui-fixtures';
import { teamMatchesOf, useBoardText } from '@scorebook/ui-teams';
import { currentRound, useEventText } from '@scorebook/ui-tournaments';
import { useText } from './messages';
import { tableSlides, type Slides } from './slide';
import { squeezed } from './squeezed';
import styles from './list.module.css';

/** Each team match of the round, with its running score and its boards. */
export function useTeamSlides(tournament: Tournament): Slides {
  const t = useText('wall');
  const paper = useText('paper');
  const event = useEventText(tournament);
  const text = useBoardText(tournament);
  const round = currentRound(tournament);
  const due = round === 'due';
  const tables = teamMatchesOf(tournament, due ? null : round)
    .filter(({ teamMatch, status }) => teamMatch.boards.length > 0 && (!due || status === 'open'))
    .map(({ players: [first, second], teamMatch }) => ({
      caption: `${event.name(first)} ${text.score(teamMatch.gamePoints)} ${event.name(second)}`,
      rows: teamMatch.boards.map((board, index) => ({ ...board, number: teamMatch.unnumbered ? null : index + 1 })),
    }));
  return (size) =>
    tables.length === 0
      ? []
      : tableSlides(
          {
            title: t('views.boards'),
            legend: tables.some(({ rows }) => rows.some(({ awarded }) => awarded)) ? t('legend.awarded') : undefined,
            tables,
            columns: [
              { heading: '#', width: 1.6, look: 'quiet', cell: ({ number }) => number },
              tournament.hasColours && {
                heading: paper('columns.colour'),
                width: 2,
                look: 'quiet',
                cell: ({ colour }) => (
                  <span
                    className={styles.colour}
                    data-colour={colourOf(tournament, colour)}
                    role="img"
                    aria-label={event.side(colour === 'white' ? 0 : 1)}
                  />
                ),
              },
              { heading: t('home'), cell: ({ players }) => squeezed(text.name(players[0])) },
              {
                heading: paper('columns.result'),
                width: 3.4,
                look: 'number',
                cell: (board) => squeezed((text.counted(board) ?? '…') + (board.awarded ? '*' : '')),
              },
              { heading: t('away'), cell: ({ players }) => squeezed(text.name(players[1])) },
            ],
          },
          size,
        );
}
