import type { GameChoice } from '@scorebook/contracts';
import { findGameUi, GAME_UIS } from '@scorebook/ui-boards';
import { FieldGroup, Segmented } from '@scorebook/ui-kit';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { RulesLink } from '../rules/rules-link';
import { ClockFields } from './clock-fields';

export function defaultChoice(kind?: string): GameChoice {
  const ui = kind ? findGameUi(kind) : GAME_UIS[0];
  if (!ui) throw new Error(`No board is registered for ${kind ?? 'any game'}.`);
  return ui.defaultChoice;
}

/** The game that a link names, as far as it is known here. */
export function linkedChoice(search: URLSearchParams): GameChoice {
  const ui = findGameUi(search.get('kind') ?? '');
  const variant = ui?.variants.find((each) => each === search.get('variant'));
  return { ...defaultChoice(ui?.kind), ...(variant && { variant }) };
}

interface GameFieldsProps {
  value: GameChoice;
  onChange: (value: GameChoice) => void;
  tournament?: boolean;
  untimed?: boolean;
}

/** Which game, where there is a choice, then that game's own settings and the clock. */
export function GameFields({ value, onChange, tournament, untimed }: GameFieldsProps): ReactNode {
  const t = useText('common');
  const game = useGameText();
  const ui = findGameUi(value.kind);
  return (
    <>
      {GAME_UIS.length > 1 && (
        <FieldGroup label={t('game')}>
          <Segmented
            label={t('game')}
            value={value.kind}
            options={GAME_UIS.map(({ kind }) => ({ value: kind, label: game.name(kind) }))}
            onChange={(kind) => onChange({ ...defaultChoice(kind), clock: value.clock })}
          />
        </FieldGroup>
      )}
      {ui && (
        <>
          <ui.SettingsFields
            value={value}
            onChange={(next) => onChange({ ...next, clock: value.clock })}
            tournament={tournament}
          />
          {!untimed && (
            <ClockFields
              usual={ui.usualClock}
              tournament={tournament}
              value={value.clock ?? null}
              onChange={(clock) => onChange({ ...value, clock })}
            />
          )}
          <RulesLink kind={ui.kind} variant={value.variant ?? ui.variants[0] ?? ''} />
        </>
      )}
    </>
  );
}
