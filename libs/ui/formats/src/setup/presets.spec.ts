import type { Plan, PlannedRules } from './plan';
import { presetOf, presetRules, PRESETS, switchedTo, type Preset } from './presets';

const fresh = (preset: Preset) => ({ ...presetRules(preset), fromFinal: [1] as readonly number[] }) as Plan;
const clubSwiss = (rules: Partial<PlannedRules>): Plan => ({
  ...fresh('clubSwiss'),
  players: ['a', 'b'],
  rules: { ...fresh('clubSwiss').rules, ...rules },
});
const switched = (plan: Plan, ...presets: Preset[]) =>
  presets.reduce((each, preset) => ({ ...each, ...switchedTo(preset, each) }), plan);

test.each(PRESETS)('choosing %s keeps the scoring, tables and check-in that were set', (preset) => {
  const chosen = { scoring: { win: 2, draw: 1, loss: 0, pairingBye: 2 }, tables: 4, checkIn: true, rounds: 6 };
  const plan = switched(clubSwiss(chosen), preset);
  expect([presetOf(plan), plan.rules]).toMatchObject([preset, chosen]);
});

test('rules that nobody set follow the kind of event', () => {
  for (const from of PRESETS) for (const to of PRESETS) expect(switched(fresh(from), to)).toEqual(fresh(to));
});

test('chosen tie-breaks outlast a bracket, and a round robin keeps those that suit it', () => {
  const plan = clubSwiss({ tiebreaks: ['BH', 'WIN'] });
  expect(switched(plan, 'knockout', 'lives').rules.tiebreaks).toEqual(['BH', 'WIN']);
  expect(switched(plan, 'roundRobin').rules.tiebreaks).toEqual(['WIN']);
});
