import { defaultChoice } from '@scorebook/ui-play';
import type { Plan, PlannedRules } from '../core/plan';
import { newPlan, presetOf, PRESETS, switchedTo, withGame } from './presets';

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

describe('the game', () => {
  const international = { kind: 'draughts', variant: 'international' };

  test('international draughts starts with 2-1-0 and its own tie-breaks, and another variant does not', () => {
    const plan = withGame(international, fresh('clubSwiss'));
    expect(plan.rules).toMatchObject({ scoring: { win: 2, draw: 1 }, tiebreaks: ['ARO', 'SOL-M', 'SOL', 'SB'] });
    expect(switched(plan, 'roundRobin').rules.tiebreaks).toEqual(['WIN', 'DE', 'SB']);
    expect(withGame({ ...international, variant: 'english' }, plan).rules).toEqual(fresh('clubSwiss').rules);
  });

  test('does not undo what the arbiter has set', () => {
    const chosen = { scoring: { win: 3, draw: 1, loss: 0, pairingBye: 3 }, tiebreaks: ['WIN'] };
    expect(withGame(international, clubSwiss(chosen)).rules).toMatchObject(chosen);
  });

  test('brings its own kind of event, unless another was chosen', () => {
    const backgammon = defaultChoice('backgammon');
    expect(presetOf(withGame(backgammon, fresh('clubSwiss'))).id).toBe('knockout');
    expect(presetOf(withGame(backgammon, fresh('league'))).id).toBe('league');
  });
});
