import type { RatingLists } from '@scorebook/contracts';
import { Field } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { SelectField } from '../parts/select-field';
import { PoolField } from '../ratings/pool-field';
import { useText } from '../text/use-text';
import { LEAST_GAMES, PERIODS, poolIn, useTableView } from './table-view';
import styles from './table.module.css';

export function LeaderboardFields({ lists }: { lists: RatingLists }): ReactNode {
  const t = useText('table');
  const [view, setView] = useTableView();
  return (
    <div className={styles.filters}>
      <PoolField pools={lists.items} value={poolIn(view, lists)} onChange={(pool) => setView({ ...view, ...pool })} />
      <SelectField
        label={t('period.label')}
        unset={t('period.all')}
        values={PERIODS}
        value={view.period}
        nameOf={(period) => t(`period.${period}`)}
        onChange={(period) => setView({ ...view, period })}
      />
      <SelectField
        label={t('activity.label')}
        unset={t('activity.all')}
        values={LEAST_GAMES}
        value={view.minGames}
        nameOf={(count) => t('activity.least', { count: Number(count) })}
        onChange={(minGames) => setView({ ...view, minGames })}
      />
      <Field label={t('asOf')}>
        {/* Left to itself, so that a day that is half typed is not wiped. */}
        <input
          type="date"
          defaultValue={view.on}
          onChange={({ target }) => setView({ ...view, on: target.value || undefined })}
        />
      </Field>
    </div>
  );
}
