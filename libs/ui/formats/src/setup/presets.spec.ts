import { defaultChoice } from '@scorebook/ui-play';
import type { Plan, PlannedRules } from '../core/plan';
import { newPlan, presetOf, PRESETS, switchedTo } from './presets';

const IDS = PRESETS.map(({ id }) => id);
const preset = (id: string) => PRESETS.find((each) => each.id === id)!;
const fresh = (id: string): Plan => ({ ...newPlan(defaultChoice('chess'), preset(id)), fromFinal: [1] });
const clubSwiss = (rules: Partial<PlannedRules>): Plan => ({
  ...fresh('clubSwiss'),
  players: ['a', 'b'],
  rules: { ...fresh('clubSwiss').rules, ...rules },
});
const switched = (plan: Plan, ...ids: string[]) =>
  ids.reduce((each, id) => ({ ...each, ...switchedTo(preset(id), each) }), plan);

test.each(IDS)('choosing %s keeps the scoring, tables and check-in that were set', (id) => {
  const chosen = { scoring: { win: 2, draw: 1, loss: 0, pairingBye: 2 }, tables: 4, checkIn: true, rounds: 6 };
  const plan = switched(clubSwiss(chosen), id);
  expect(presetOf(plan).id).toBe(id);
  expect(plan.rules).toMatchObject(chosen);
});

test('rules that nobody set follow the kind of event', () => {
  for (const from of IDS) for (const to of IDS) expect(switched(fresh(from), to)).toEqual(fresh(to));
});

test('chosen tie-breaks outlast a bracket, and a round robin keeps those that suit it', () => {
  const plan = clubSwiss({ tiebreaks: ['BH', 'WIN'] });
  expect(switched(plan, 'knockout', 'lives').rules.tiebreaks).toEqual(['BH', 'WIN']);
  expect(switched(plan, 'roundRobin').rules.tiebreaks).toEqual(['WIN']);
});
