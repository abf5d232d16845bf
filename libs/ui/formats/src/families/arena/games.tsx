import type { ArenaGame, ArenaRow, Tournament } from '@scorebook/contracts';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Item, ItemList } from '@scorebook/ui-kit';
import { Details, matchUrl } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import styles from './arena.module.css';
import { useText } from './messages';

export function GameMark({ game: { outcome, points, doubled, berserk } }: { game: ArenaGame }): ReactNode {
  return (
    <span
      className={styles.mark}
      data-outcome={outcome}
      data-doubled={doubled || undefined}
      data-berserk={berserk || undefined}
    >
      {points}
    </span>
  );
}

/** A player's games, the latest first, each with why it scored what it did. */
export function Games({ tournament, row }: { tournament: Tournament; row: ArenaRow }): ReactNode {
  const t = useText('arena');
  const entrants = useEntrants(tournament);
  const reasons = ({ outcome, forfeit, doubled, berserk, bonus, withheld }: ArenaGame): (string | false | null)[] => [
    t('game.outcome', { outcome, forfeit: String(forfeit) }),
    doubled && t('game.doubled'),
    berserk && t(bonus ? 'game.bonus' : outcome === 'win' ? 'game.shortBerserk' : 'game.berserk'),
    withheld && t(`game.${withheld}`),
  ];
  return (
    <ItemList>
      {row.games.toReversed().map((game) => (
        <Item
          key={game.matchId}
          title={entrants.name(game.opponent)}
          details={<Details items={reasons(game)} />}
          href={matchUrl(game.matchId)}
        >
          <GameMark game={game} />
        </Item>
      ))}
    </ItemList>
  );
}
