import { LIMITS } from '@scorebook/games-core';
import { findGameUi, GAME_UIS } from '@scorebook/ui-boards';
import { Field, Pair, SelectField } from '@scorebook/ui-kit';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { OWN_RESULTS, RESULTS, type Filter } from './filter';
import { PlayerFilter } from './player-filter';

const LAST_DAY = '9999-12-31';

export function FilterFields({ filter, onChange }: { filter: Filter; onChange: (filter: Filter) => void }): ReactNode {
  const t = useText('matches');
  const game = useGameText();
  const change = (changes: Filter): void => onChange({ ...filter, ...changes });
  const ui = findGameUi(filter.kind ?? '');

  return (
    <>
      <PlayerFilter player={filter.player} onChange={(player) => change({ player })} />
      <SelectField
        label={t('filter.game')}
        unset={t('filter.anyGame')}
        values={GAME_UIS.map(({ kind }) => kind)}
        value={filter.kind}
        nameOf={game.name}
        onChange={(kind) => change({ kind, variant: undefined })}
      />
      {ui && ui.variants.length > 1 && (
        <SelectField
          label={t('filter.variant')}
          unset={t('filter.anyVariant')}
          values={ui.variants}
          value={filter.variant}
          nameOf={(variant) => game.variant(ui.kind, variant)}
          onChange={(variant) => change({ variant })}
        />
      )}
      <Field label={t('filter.event')}>
        <input
          type="search"
          autoComplete="off"
          maxLength={LIMITS.nameLength}
          placeholder={t('filter.eventHint')}
          value={filter.event ?? ''}
          onChange={({ target }) => change({ event: target.value || undefined })}
        />
      </Field>
      <Pair>
        {(['from', 'to'] as const).map((end) => (
          <Field key={end} label={t(`filter.${end}`)}>
            <input
              type="date"
              max={LAST_DAY}
              value={filter[end] ?? ''}
              onChange={({ target }) => change({ [end]: target.value || undefined })}
            />
          </Field>
        ))}
      </Pair>
      <SelectField
        label={t('filter.result')}
        unset={t('filter.anyResult')}
        values={filter.player ? [...OWN_RESULTS, ...RESULTS] : RESULTS}
        value={filter.result}
        nameOf={(result) => t(`results.${result}`)}
        onChange={(result) => change({ result })}
      />
    </>
  );
}
