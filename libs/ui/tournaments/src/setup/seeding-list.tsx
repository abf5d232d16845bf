import type { Member } from '@scorebook/contracts';
import { setupStyles, type Plan } from '@scorebook/ui-formats';
import { IconButton } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';

interface SeedingListProps {
  players: readonly Member[];
  /** The order matters only then. */
  seeded: boolean;
  /** Those that were given for this tournament. */
  ratings: Plan['ratings'];
  onChange: (ids: string[]) => void;
}

export function SeedingList({ players, seeded, ratings, onChange }: SeedingListProps): ReactNode {
  const t = useText('tournamentForm');
  const nameOf = useNames();
  const without = (id: string): string[] => players.map((player) => player.id).filter((other) => other !== id);
  const move = (id: string, to: number): void => onChange(without(id).toSpliced(to, 0, id));
  if (players.length === 0) return null;

  return (
    <ol className={setupStyles.scroller} aria-label={t('seeding')}>
      {players.map((player, index) => {
        const name = nameOf(player);
        return (
          <li key={player.id} className={setupStyles.seed}>
            {seeded && <b>{index + 1}</b>}
            <span>{name}</span>
            {ratings[player.id] && <data value={ratings[player.id]}>{ratings[player.id]}</data>}
            {seeded && (
              <>
                <IconButton
                  label={t('moveUp', { name })}
                  disabled={index === 0}
                  onClick={() => move(player.id, index - 1)}
                >
                  <ArrowUp />
                </IconButton>
                <IconButton
                  label={t('moveDown', { name })}
                  disabled={index === players.length - 1}
                  onClick={() => move(player.id, index + 1)}
                >
                  <ArrowDown />
                </IconButton>
              </>
            )}
            <IconButton label={t('remove', { name })} onClick={() => onChange(without(player.id))}>
              <X />
            </IconButton>
          </li>
        );
      })}
    </ol>
  );
}
