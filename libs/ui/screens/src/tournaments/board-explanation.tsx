import type { BoardExplanation as Explanation, Tournament } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { useText } from '../text/use-text';
import styles from './board-explanation.module.css';
import { useEntrants } from './bracket/entrants';
import { ColourMark } from './colour-mark';
import { colourOf } from './colours';
import { usePointsText } from './fixture-text';

type Player = Explanation['players'][number];

const FLOAT_ROUNDS = ['now', 'last', 'earlier'] as const;

/** Why these two meet and who has which colour, or why this player has the bye. */
export function BoardExplanation({ tournament, board }: { tournament: Tournament; board: Explanation }): ReactNode {
  const t = useText('fixtures');
  const points = usePointsText();
  const entrants = useEntrants(tournament);
  const groupOf = (player: Player): string => points(player.points + player.virtualPoints);

  function summary([first, second]: readonly Player[]): string {
    if (!first || !second) return t('why.bye');
    if (tournament.format === 'lives')
      return t(first.losses === second.losses ? 'why.sameLosses' : 'why.otherLosses', { losses: first.losses });
    return groupOf(first) === groupOf(second)
      ? t('why.sameGroup', { points: groupOf(first) })
      : t('why.otherGroups', { first: groupOf(first), second: groupOf(second) });
  }

  return (
    <div className={styles.explanation}>
      <p>{summary(board.players)}</p>
      <div className={styles.players}>
        {board.players.map((player) => (
          <div key={player.player}>
            <b>{entrants.name(player.player)}</b>
            <Record tournament={tournament} player={player} />
          </div>
        ))}
      </div>
      {tournament.hasColours && board.colourRule && <p>{t(`why.colourRule.${board.colourRule}`)}</p>}
    </div>
  );
}

function Record({ tournament, player }: { tournament: Tournament; player: Player }): ReactNode {
  const t = useText('fixtures');
  const points = usePointsText();
  const { virtualPoints, losses, colours, wants, floats } = player;
  const lives = tournament.format === 'lives';
  return (
    <ul>
      <li>{lives ? t('why.losses', { losses }) : t('why.points', { points: points(player.points) })}</li>
      {virtualPoints > 0 && (
        <li>{t('why.virtual', { virtual: points(virtualPoints), total: points(player.points + virtualPoints) })}</li>
      )}
      {tournament.hasColours && (
        <li className={styles.history}>
          {t(colours.length > 0 ? 'why.history' : 'why.noHistory')}
          {colours.map((colour, index) => (
            <ColourMark key={index} tournament={tournament} side={colour} />
          ))}
        </li>
      )}
      {tournament.hasColours && wants && (
        <li>{t(`why.wants.${wants.strength}`, { colour: colourOf(tournament, wants.colour) })}</li>
      )}
      {!lives &&
        FLOAT_ROUNDS.map((when, index) => {
          const way = floats[index];
          return way && <li key={when}>{t(`why.floats.${when}`, { way })}</li>;
        })}
    </ul>
  );
}
