import type { ExploredGame, ExploredPosition } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { Button, Link } from '@scorebook/ui-kit';
import { replayUrl } from '@scorebook/ui-page';
import { useFormats, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import styles from './explorer.module.css';
import { useText } from './messages';
import { useMoveText } from './use-move-text';

interface GameListProps {
  kind: string;
  found: ExploredPosition;
  onMore?: () => void;
}

/** White is named first, or in backgammon the player on roll. Each game opens at the position. */
export function GameList({ kind, found: { turn, games }, onMore }: GameListProps): ReactNode {
  const t = useText('explorer');
  const nameOf = useNames();
  const textOf = useMoveText(kind);
  const { day } = useFormats();

  function sideName({ people, partners }: ExploredGame, seat: Seat): string {
    const partner = partners?.[seat];
    return partner ? t('pair', { first: nameOf(people[seat]), second: nameOf(partner) }) : nameOf(people[seat]);
  }

  return (
    <section className={styles.games} aria-label={t('games')}>
      <h3>{t('games')}</h3>
      <ul>
        {games.map((each) => {
          const { match, game, step, toMove, winner, move, dice, playedOn, event } = each;
          const first = turn === 'black' ? otherSeat(toMove) : toMove;
          const details = [move !== null && textOf({ move, dice }), day(playedOn), event];
          return (
            <li key={`${match} ${game}`}>
              <Link href={replayUrl(match, game, step)}>
                <span>{`${sideName(each, first)} – ${sideName(each, otherSeat(first))}`}</span>
                <b>{winner === null ? '½–½' : winner === first ? '1–0' : '0–1'}</b>
                <small>{details.filter(Boolean).join(' · ')}</small>
              </Link>
            </li>
          );
        })}
      </ul>
      {onMore && (
        <Button variant="quiet" size="small" onClick={onMore}>
          {t('moreGames')}
        </Button>
      )}
    </section>
  );
}
