import type { RatingLists } from '@scorebook/contracts';
import { Field, SelectField } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { PoolField, SPEEDS } from '../rating/pool-field';
import { keepsSpeedsApart, LEAST_GAMES, PERIODS, poolIn, useTableView } from './table-view';
import styles from './table.module.css';

export function LeaderboardFields({ lists }: { lists: RatingLists }): ReactNode {
  const t = useText('table');
  const ratings = useText('ratings');
  const [view, setView] = useTableView();
  const pool = poolIn(view, lists);
  return (
    <div className={styles.filters}>
      <PoolField pools={lists.items} value={pool} onChange={(chosen) => setView({ ...view, ...chosen })} />
      {keepsSpeedsApart(lists, pool.kind) && (
        <SelectField
          label={ratings('speeds.label')}
          unset={ratings('speeds.overall')}
          values={SPEEDS}
          value={pool.speed}
          nameOf={(speed) => ratings(`speeds.names.${speed}`)}
          onChange={(speed) => setView({ ...view, speed })}
        />
      )}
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
        {/* Uncontrolled, so that a half-typed date is not wiped. */}
        <input
          type="date"
          defaultValue={view.on}
          onChange={({ target }) => setView({ ...view, on: target.value || undefined })}
        />
      </Field>
    </div>
  );
}
