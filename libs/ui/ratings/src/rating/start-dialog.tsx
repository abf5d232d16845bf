import type { MemberRating, RatingPool, StartingRatings } from '@scorebook/contracts';
import { useRoster, useWrite, write, type Write } from '@scorebook/ui-api';
import { Choice, Field, Muted } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { ALL_POOLS, PoolField, poolName } from './pool-field';
import { useRatingText } from './use-rating-text';

const RANGE = { min: 100, max: 3500 };

function useStarts(onDone: () => void): Write<StartingRatings & { pool: RatingPool }> {
  return useWrite(
    ({ pool, starts }) => write('POST /ratings/{kind}/{variant}/starts', { path: pool, body: { starts } }),
    onDone,
  );
}

interface StartDialogProps {
  player: string;
  ratings: readonly MemberRating[];
  pool: RatingPool;
  onClose: () => void;
}

export function StartDialog({ player, ratings, pool: first, onClose }: StartDialogProps): ReactNode {
  const t = useText('ratings');
  const [pool, setPool] = useState(first);
  const save = useStarts(onClose);
  const start = ratings.find((each) => poolName(each) === poolName(pool))?.start;
  const listed = useRoster().data?.members.find(({ id }) => id === player)?.details?.outsideRating;
  return (
    <FormDialog
      title={t('start.title')}
      status={save}
      submitLabel={t('save')}
      onCancel={onClose}
      onSubmit={(field) =>
        save.mutate({
          pool,
          starts: [
            {
              player,
              start: field('rating')
                ? { rating: Number(field('rating')), provisional: field('provisional') !== '' }
                : null,
            },
          ],
        })
      }
    >
      <Muted>{t('start.about')}</Muted>
      <PoolField pools={ALL_POOLS} value={pool} onChange={setPool} />
      <Field
        label={t('start.rating')}
        hint={listed ? t('start.hintWithRoster', { rating: String(listed) }) : t('start.hint')}
      >
        <input key={poolName(pool)} name="rating" type="number" {...RANGE} defaultValue={start?.rating} />
      </Field>
      <Choice
        key={poolName(pool)}
        type="checkbox"
        name="provisional"
        defaultChecked={start?.provisional}
        label={t('start.provisional')}
        hint={t('start.provisionalHint')}
      />
    </FormDialog>
  );
}

/** Starts everyone whose roster entry has a rating. A roster does not say in which game, so none is chosen at first. */
export function RosterStartDialog({ onClose }: Pick<StartDialogProps, 'onClose'>): ReactNode {
  const t = useText('ratings');
  const common = useText('common');
  const text = useRatingText();
  const [pool, setPool] = useState<RatingPool>();
  const save = useStarts(onClose);
  const starts = (useRoster().data?.members ?? []).flatMap(({ id, details }) => {
    const rating = details?.outsideRating ?? 0;
    return rating >= RANGE.min && rating <= RANGE.max ? { player: id, start: { rating, provisional: false } } : [];
  });
  return (
    <FormDialog
      title={t('start.fromRoster')}
      status={save}
      submitLabel={t('save')}
      incomplete={starts.length === 0 || !pool}
      onCancel={onClose}
      onSubmit={() => pool && save.mutate({ pool, starts })}
    >
      <p>{t('start.rosterCount', { count: starts.length })}</p>
      <Field label={common('game')}>
        <select onChange={({ target }) => setPool(ALL_POOLS.find((each) => poolName(each) === target.value))}>
          <option value="">{t('start.chooseGame')}</option>
          {ALL_POOLS.map((each) => (
            <option key={poolName(each)} value={poolName(each)}>
              {text.pool(each)}
            </option>
          ))}
        </select>
      </Field>
    </FormDialog>
  );
}
