import { periodsOf, timeControlOf } from '@scorebook/congress/time-control';
import type {
  CongressSection,
  NewCongress,
  ScheduledRound,
  SectionLimits,
  TournamentSummary,
} from '@scorebook/contracts';
import { newPlan, PRESETS, requestOf, stageTraits, type Plan } from '@scorebook/ui-formats';

/** As typed. */
export interface PeriodPlan {
  readonly moves: string;
  readonly minutes: string;
  readonly increment: string;
}

export interface SectionPlan {
  readonly key: string;
  /** One that exists. Otherwise it is made from `name` and `preset`. */
  readonly tournament?: TournamentSummary;
  readonly name: string;
  readonly preset?: string;
  readonly limits: SectionLimits;
  readonly periods: readonly PeriodPlan[];
  readonly schedule: ScheduledRound[] | null;
}

export const NO_PERIOD: PeriodPlan = { moves: '', minutes: '', increment: '' };
const NO_LIMITS: SectionLimits = { ratingFrom: null, ratingUnder: null, ageFrom: null, ageUnder: null };

/** A further section starts with the format and the clocks of the one before. */
export function newSection(key: string, before?: SectionPlan, tournament?: TournamentSummary): SectionPlan {
  const periods = before?.periods ?? [NO_PERIOD];
  return { key, tournament, name: '', preset: before?.preset, limits: NO_LIMITS, periods, schedule: null };
}

export function sectionPlanOf({ tournament, limits, timeControl, schedule }: CongressSection): SectionPlan {
  const periods = (timeControl === null ? [] : periodsOf(timeControl)).map(({ moves, seconds, increment }) => ({
    moves: String(moves ?? ''),
    minutes: String(seconds / 60),
    increment: String(increment || ''),
  }));
  return {
    key: tournament.id,
    tournament,
    name: '',
    limits,
    schedule,
    periods: periods.length > 0 ? periods : [NO_PERIOD],
  };
}

export function presetFor({ preset }: SectionPlan, choice: Plan['choice']): (typeof PRESETS)[number] | undefined {
  return (
    PRESETS.find(({ id }) => id === preset) ??
    PRESETS.find(({ format, games }) => format === 'swiss' && (games?.includes(choice.kind) ?? true))
  );
}

/** A new section with paired rounds has as many as its schedule. */
export function sectionRequest(
  section: SectionPlan,
  choice: Plan['choice'],
  shared: readonly ScheduledRound[],
): NewCongress['sections'][number] {
  const { tournament, name, limits, periods, schedule } = section;
  const timeControl = timeControlOf(
    periods
      .filter(({ minutes }) => minutes !== '')
      .map(({ moves, minutes, increment }, index, all) => ({
        moves: index < all.length - 1 ? Number(moves) : null,
        seconds: Math.round(Number(minutes) * 60),
        increment: Number(increment),
      })),
  );
  const terms = { limits, schedule, timeControl: timeControl || null };
  if (tournament) return { ...terms, tournament: tournament.id };
  const plan = newPlan(choice, presetFor(section, choice));
  const [{ continuous, paired, openEnded }] = stageTraits(plan);
  const rounds = (paired && !openEnded && (schedule ?? shared).length) || plan.rules.rounds;
  return {
    ...terms,
    tournament: { ...requestOf(name, { ...plan, rules: { ...plan.rules, rounds } }), checkIn: !continuous },
  };
}
