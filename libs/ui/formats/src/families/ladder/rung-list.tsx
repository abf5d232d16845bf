import type { Ladder, LadderChallenge, LadderPlace, Person, Rung } from '@scorebook/contracts';
import { Badge, EmptyState } from '@scorebook/ui-kit';
import { ListOrdered } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './ladder.module.css';
import { useText } from './messages';
import { PathDialog } from './path';
import { useLadderText } from './wording';

export function challengeOf({ challenges }: Ladder, { id }: Person): LadderChallenge | undefined {
  return challenges.find(({ challenger, defender }) => challenger.id === id || defender.id === id);
}

/** Whom a player challenges, or is challenged by. */
export function useEngagement(): (ladder: Ladder, player: Person) => string | undefined {
  const t = useText('ladder');
  const { name } = useLadderText();
  return (ladder, player) => {
    const challenge = challengeOf(ladder, player);
    if (!challenge) return undefined;
    return challenge.challenger.id === player.id
      ? t('rungs.challenges', { name: name(challenge.defender) })
      : t('rungs.challengedBy', { name: name(challenge.challenger) });
  };
}

interface RungListProps {
  id: string;
  ladder: Ladder;
  viewerId?: string;
  /** The viewer's. */
  reach?: LadderPlace['reach'];
  /** At the end of a row. */
  action: (rung: Rung) => ReactNode;
}

/** Each name opens the player's path. */
export function RungList({ id, ladder, viewerId, reach = [], action }: RungListProps): ReactNode {
  const t = useText('ladder');
  const { name } = useLadderText();
  const engagement = useEngagement();
  const [shown, setShown] = useState<Person | null>(null);
  if (ladder.rungs.length === 0)
    return <EmptyState icon={<ListOrdered />} title={t('rungs.none')} text={t('rungs.noneHint')} />;

  return (
    <>
      <ol className={styles.rungs} aria-label={t('rungs.title')}>
        {ladder.rungs.map((row) => {
          const { rung, player, rating, away, won, drawn, lost } = row;
          const facts = [rating, won + drawn + lost > 0 && t('rungs.record', { won, drawn, lost })];
          const engaged = engagement(ladder, player);
          const target = reach.find((each) => each.player.id === player.id);
          return (
            <li
              key={player.id}
              aria-current={player.id === viewerId || undefined}
              data-reach={target !== undefined || undefined}
            >
              <span className={styles.number}>{rung}</span>
              <div className={styles.who}>
                <button type="button" aria-haspopup="dialog" onClick={() => setShown(player)}>
                  {name(player)}
                </button>
                <p>{facts.filter(Boolean).join(' · ')}</p>
                {engaged && <p className={styles.engaged}>{engaged}</p>}
                {target?.obstacle === 'rematch' && <Badge>{t('obstacles.rematch')}</Badge>}
                {away && <Badge>{t('rungs.away')}</Badge>}
              </div>
              {action(row)}
            </li>
          );
        })}
      </ol>
      {shown && <PathDialog id={id} player={shown} onClose={() => setShown(null)} />}
    </>
  );
}
