import { defaultChoice } from '@scorebook/ui-play';
import type { Plan, SetUpProps } from '../core/plan';
import { lengthsOf, roundsOf } from '../setup/outline';
import { newPlan, PRESETS } from '../setup/presets';
import { PLAYERS } from './tournaments';

/** What the form passes to a format's fields, with a preset chosen and all of `PLAYERS` picked. */
export function setUpProps(
  preset: string,
  { rules, ...others }: Partial<Omit<Plan, 'rules'>> & { rules?: Partial<Plan['rules']> } = {},
): SetUpProps {
  const fresh = newPlan(
    defaultChoice('chess'),
    PRESETS.find(({ id }) => id === preset),
  );
  const plan = { ...fresh, players: PLAYERS.map(({ id }) => id), ...others, rules: { ...fresh.rules, ...rules } };
  return {
    plan,
    players: PLAYERS,
    rounds: roundsOf(plan),
    lengths: lengthsOf(plan),
    onChange: jest.fn(),
    setRules: jest.fn(),
  };
}
