import type { NewTournament, Tournament } from '@scorebook/contracts';
import { FORMAT_RULES } from '@scorebook/formats';
import { LIMITS } from '@scorebook/games-core';
import { defaultChoice } from '@scorebook/ui-play';
import type { CommonRule } from '../core/format-ui';
import type { Plan } from '../core/plan';
import { findFormatUi } from '../registry/registry';
import { lengthsOf, modulesOf, stageTraits } from './outline';
import { LENGTH_RULES, withoutRules } from './rule-names';

const SENT_AS: Partial<Record<CommonRule, string[]>> = { byes: ['byeLimit', 'lateByes'], length: ['lengths'] };

/** Values that were defaults when the draft was saved stay defaults, and follow later edits. */
export function planOf(draft: Tournament): Plan {
  const { format, kind, variant, options, clock, entrants, draw, lengths, rules, traits } = draft;
  const unlimited = traits.openEnded && rules.rounds === LIMITS.swissRounds;
  const chosenRounds = traits.paired && !draft.roundsSuitField && !unlimited;
  const plan: Plan = {
    format,
    choice: { ...defaultChoice(kind), variant, options, clock },
    players: entrants.map(({ id }) => id),
    partners: draft.doubles
      ? Object.fromEntries(entrants.flatMap(({ id, persons }) => (persons?.[1] ? [[id, persons[1].id]] : [])))
      : undefined,
    ratings: Object.fromEntries(entrants.map(({ id, rating }) => [id, rating ?? undefined])),
    draw,
    unrated: draft.unrated,
    fromFinal: new Set(lengths).size === 1 ? lengths.slice(0, 1) : lengths.toReversed(),
    rules: { ...withoutRules(rules, LENGTH_RULES), rounds: chosenRounds ? rules.rounds : undefined },
  };
  const { format: pure, setUp } = modulesOf(format);
  return LENGTH_RULES.filter((name) => name in pure.rules).reduce(
    (from, name) =>
      setUp.derivedRules?.(from)[name] === rules[name]
        ? from
        : { ...from, rules: { ...from.rules, [name]: rules[name] } },
    plan,
  );
}

/** For another running of an event. Its ratings and its deadline were of their time. */
export function planFrom(earlier: Tournament): Plan {
  const { entrants, expected } = earlier;
  const plan = planOf(earlier);
  const playing = entrants.filter(({ status, entry = 1 }) => status !== 'disqualified' && entry === 1);
  return {
    ...plan,
    players: [...playing, ...expected].map(({ id }) => id),
    ratings: {},
    rules: { ...plan.rules, deadline: null },
  };
}

/** A plan keeps the rules of presets chosen earlier. Those that the current format lacks are not sent. */
export function requestOf(name: string, plan: Plan): NewTournament {
  const { choice, players, partners, ratings, draw, rules, unrated } = plan;
  const { kind, variant, options, clock } = choice;
  const { format, setUp } = modulesOf(plan.format);
  const [{ bracket, paired, anyOrder }] = stageTraits(plan);
  const foreign = Object.keys(FORMAT_RULES).filter((rule) => !(rule in format.rules));
  const request = {
    ...withoutRules(rules, foreign),
    ...setUp.derivedRules?.(plan),
    ...{ name, kind, variant, options, clock, format: format.id, draw, unrated },
    players: [...players],
    partners: partners && Object.fromEntries(Object.entries(partners).filter(([id]) => players.includes(id))),
    checkIn: rules.checkIn && !partners,
    ratings: Object.fromEntries(players.flatMap((id) => (ratings[id] ? [[id, ratings[id]] as const] : []))),
    lengths: lengthsOf(plan),
    rounds: paired ? rules.rounds : undefined,
    tiebreaks: bracket ? [] : rules.tiebreaks,
    tables: anyOrder ? null : rules.tables,
    deadline: anyOrder ? rules.deadline : null,
    forbidden: (paired ? rules.forbidden : [])
      .map((group) => group.filter((id) => players.includes(id)))
      .filter((group) => group.length > 1),
  };
  const lacking = findFormatUi(format.id)?.without?.flatMap((rule) => SENT_AS[rule] ?? rule) ?? [];
  return withoutRules(request, lacking);
}
