import { block, table, type Part } from '@scorebook/ui-page';
import { teamMatchesOf, useBoardText, type TeamFixture } from '@scorebook/ui-teams';
import { useEventText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Signatures } from './form-parts';
import { RoundSheet, type SheetProps } from './sheet';
import styles from './forms.module.css';

/** A card for each team match, for both captains to sign. Until the line-ups are out, the names are left to be written in. */
export function TeamCards({ tournament, round }: SheetProps): ReactNode {
  const t = useText('paper');
  const event = useEventText(tournament);
  const text = useBoardText(tournament);
  const colours = tournament.rules.teamRules?.colours ?? '';
  const matches = teamMatchesOf(tournament, round === 'due' ? null : round).filter(
    ({ status }) => round !== 'due' || status === 'open',
  );

  function cardOf({ players: teams, teamMatch, result }: TeamFixture): Part[] {
    const { boards, unnumbered, gamePoints } = teamMatch;
    const rows = Array.from(colours, (colour, index) => ({
      board: boards[index],
      homeStarts: (boards[index]?.colour ?? (colour === 'W' ? 'white' : 'black')) === 'white',
    }));
    const [home, away] = [event.name(teams[0]), event.name(teams[1])];
    const card = table({
      look: 'boxes',
      caption: result ? `${home} ${text.score(gamePoints)} ${away}` : `${home} – ${away}`,
      rows,
      columns: [
        { heading: t('columns.board'), width: 16, strong: true, cell: (_, index) => !unnumbered && index + 1 },
        tournament.hasColours && {
          heading: t('columns.colour'),
          width: 20,
          cell: ({ homeStarts }) => event.side(homeStarts ? 0 : 1),
        },
        { heading: home, cell: ({ board }) => board && text.name(board.players[0]) },
        {
          heading: t('columns.result'),
          width: 36,
          strong: true,
          cell: ({ board }) =>
            board && (
              <>
                {text.counted(board)} {text.overruled(board) && <small>({text.overruled(board)})</small>}
              </>
            ),
        },
        { heading: away, cell: ({ board }) => board && text.name(board.players[1]) },
      ],
    });
    const signed = [...[home, away].map((team) => t('forms.captain', { team })), t('forms.arbiter')];
    return [
      block(
        <div className={styles.slip}>
          {card.render(0, rows.length)}
          <Signatures labels={signed} />
        </div>,
      ),
    ];
  }

  const awarded = matches.some(({ teamMatch }) => teamMatch.awards > 0);
  return (
    <RoundSheet
      {...{ tournament, round }}
      parts={matches.flatMap(cardOf)}
      title={t('sheets.match-cards')}
      legend={awarded ? [['( )', t('forms.awarded')]] : []}
    />
  );
}
