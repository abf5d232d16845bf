import type { GameChoice, NewTournament, Rules, Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { findGameUi } from '@scorebook/ui-boards';
import { formatOf, isBracket, isPaired, numbersTo, type Format } from '@scorebook/ui-fixtures';
import { defaultChoice } from '@scorebook/ui-play';
import { presetRules, type Preset } from './presets';

/** Until the arbiter sets them, these follow the size of the field and the match length. */
type Following = 'rounds' | 'consolationLength' | 'lastChanceLength';
type FlightLengths = Pick<Rules, 'consolationLength' | 'lastChanceLength'>;
export type PlannedRules = Omit<Rules, Following> & Partial<Pick<Rules, Following>>;

/** What the set-up form holds. */
export interface Plan {
  readonly format: Format;
  readonly choice: GameChoice;
  readonly players: readonly string[];
  readonly ratings: Readonly<Record<string, number | undefined>>;
  readonly draw: Tournament['draw'];
  /** Match lengths, counted back so that a late entry adds a first round and leaves the final as it was set. */
  readonly fromFinal: readonly number[];
  readonly rules: PlannedRules;
}

export interface PlanProps {
  plan: Plan;
  onChange: (change: Partial<Plan>) => void;
}

export function newPlan(preset: Preset, choice: GameChoice): Plan {
  return { ...presetRules(preset), choice, players: [], ratings: {}, draw: 'rating', fromFinal: [] };
}

/** Values that were defaults when the draft was saved stay defaults, and follow later edits. */
export function planOf(draft: Tournament): Plan {
  const { kind, variant, options, clock, entrants, draw, lengths, rules } = draft;
  const { rounds, consolationLength, lastChanceLength, ...others } = rules;
  const unlimited = draft.format === 'lives' && rounds === LIMITS.swissRounds;
  const plan: Plan = {
    format: formatOf(draft),
    choice: { ...defaultChoice(kind), variant, options, clock },
    players: entrants.map(({ id }) => id),
    ratings: Object.fromEntries(entrants.map(({ id, rating }) => [id, rating ?? undefined])),
    draw,
    fromFinal: new Set(lengths).size === 1 ? lengths.slice(0, 1) : lengths.toReversed(),
    rules: { ...others, rounds: isPaired(draft) && !draft.roundsSuitField && !unlimited ? rounds : undefined },
  };
  const withRule = (from: Plan, name: keyof FlightLengths, value: number): Plan =>
    flightLengths(from)[name] === value ? from : { ...from, rules: { ...from.rules, [name]: value } };
  return withRule(withRule(plan, 'consolationLength', consolationLength), 'lastChanceLength', lastChanceLength);
}

/** The rounds that it takes for everyone to meet once. */
function allPlayAll(players: number): number {
  return players - 1 + (players % 2);
}

/** For a Swiss whose players have yet to register. */
const OPEN_FIELD_ROUNDS = 5;

/** With lives, the most that are played, if there is a limit. */
export function roundsOf({ format, players: { length }, rules }: Plan): number {
  const halvings = Math.ceil(Math.log2(Math.max(length, 2)));
  if (format === 'round-robin') return allPlayAll(Math.max(length, 2)) * rules.cycles;
  if (!isPaired({ format })) return halvings;
  return rules.rounds ?? (length < 2 ? OPEN_FIELD_ROUNDS : halvings + Number(length > 8));
}

export function pairingRiskOf(plan: Plan): Tournament['pairingRisk'] {
  const { length } = plan.players;
  if (plan.format !== 'swiss' || length < 2) return null;
  if (roundsOf(plan) > allPlayAll(length)) return 'certain';
  return length > 4 && roundsOf(plan) > Math.ceil(length / 2) ? 'possible' : null;
}

export function firstLength({ fromFinal, choice }: Plan): number {
  return fromFinal.at(-1) ?? choice.length ?? 1;
}

export function lengthsOf(plan: Plan): number[] {
  const rounds = roundsOf(plan);
  if (isBracket(plan)) return numbersTo(rounds).map((round) => plan.fromFinal[rounds - round] ?? firstLength(plan));
  return plan.fromFinal.length > 1 ? plan.fromFinal.toReversed().slice(0, rounds) : [firstLength(plan)];
}

/** By custom, each flight of a consolation event plays a little shorter than the one above. */
export function flightLengths(plan: Plan): FlightLengths {
  const usual = findGameUi(plan.choice.kind)?.lengthChoices ?? [];
  const below = (length: number): number =>
    (plan.format === 'consolation' ? usual.findLast((each) => each < length) : undefined) ?? length;
  const { consolationLength = below(firstLength(plan)), lastChanceLength = below(consolationLength) } = plan.rules;
  return { consolationLength, lastChanceLength };
}

/** A plan keeps the rules of presets chosen earlier. Those that the current format lacks are not sent. */
export function requestOf(name: string, plan: Plan): NewTournament {
  const { format, choice, players, ratings, draw, rules } = plan;
  const { kind, variant, options, clock } = choice;
  return {
    ...rules,
    ...flightLengths(plan),
    ...{ name, kind, variant, options, clock, format, draw },
    players: [...players],
    ratings: Object.fromEntries(players.flatMap((id) => (ratings[id] ? [[id, ratings[id]] as const] : []))),
    lengths: lengthsOf(plan),
    rounds: isPaired(plan) ? rules.rounds : undefined,
    tiebreaks: isBracket(plan) ? [] : rules.tiebreaks,
    cycles: format === 'round-robin' ? rules.cycles : 1,
    tables: rules.league ? null : rules.tables,
    accelerated: rules.accelerated && allowsAcceleration(rules),
    deadline: rules.league ? rules.deadline : null,
    forbidden: (isPaired(plan) ? rules.forbidden : [])
      .map((group) => group.filter((id) => players.includes(id)))
      .filter((group) => group.length > 1),
  };
}

export function allowsAcceleration({ scoring }: PlannedRules): boolean {
  return scoring.win === 2 * scoring.draw && scoring.loss === 0;
}
