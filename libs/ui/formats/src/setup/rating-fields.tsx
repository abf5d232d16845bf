import { FieldGroup } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { SetUpProps } from '../core/plan';
import { countFrom } from '../fields/rule-fields';
import styles from '../fields/setup.module.css';

const HIGHEST_RATING = 9999;

export function RatingFields({ plan, players, onChange }: SetUpProps): ReactNode {
  const t = useText('ruleFields');
  const nameOf = useNames();
  const { ratings } = plan;

  return (
    <FieldGroup label={t('ratings.label')} hint={t('ratings.hint')}>
      <div className={styles.scroller}>
        {players.map((player) => (
          <label key={player.id} className={styles.seed}>
            <span>{nameOf(player)}</span>
            <input
              inputMode="numeric"
              aria-label={t('ratings.of', { name: nameOf(player) })}
              placeholder={t('ratings.none')}
              value={ratings[player.id] ?? ''}
              onChange={({ target }) =>
                onChange({ ratings: { ...ratings, [player.id]: countFrom(target.value, HIGHEST_RATING) } })
              }
            />
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
