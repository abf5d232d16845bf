import { bakuAcceleration, knockoutRounds, roundRobinRounds, toTenths } from '@scorebook/competition';
import {
  NO_TRAITS,
  pairingRulesOf,
  presentIn,
  scoringOf,
  tablePlaces,
  type Format,
  type Traits,
} from '@scorebook/formats-core';
import { swissMessages } from './messages';
import { NOTED_RULES, paired, PAIRED_RULES, tableOf, type PairedRules } from './paired';
import { refuse } from './refusals';

export interface SwissRules extends PairedRules {
  readonly accelerated: boolean;
}

const TRAITS: Traits = { ...NO_TRAITS, byRounds: true, paired: true, trf: true };

/** For a Swiss whose players have yet to register. */
const OPEN_FIELD_ROUNDS = 5;

/** FIDE's Dutch system. */
export const swiss: Format<SwissRules> = {
  ...paired,
  id: 'swiss',
  rules: { accelerated: { type: 'flag', always: true, description: 'Baku acceleration' }, ...PAIRED_RULES },
  trf: { system: 'swiss', notedRules: NOTED_RULES },
  takesTeams: true,
  messages: swissMessages,
  traits: () => TRAITS,

  /** One more than finds a lone winner, where the field is large enough to be paired that often. */
  usualRounds: (size) => (size < 2 ? OPEN_FIELD_ROUNDS : knockoutRounds(size) + Number(size > 8)),

  checkRules({ accelerated, scoringTenths: { win, draw, loss } }) {
    return accelerated && (win !== 2 * draw || loss !== 0) ? refuse('acceleration-needs-scoring') : null;
  },

  pairingRisk(size, rounds) {
    if (rounds > roundRobinRounds(size, 1)) return 'certain';
    return size > 4 && rounds > Math.ceil(size / 2) ? 'possible' : null;
  },

  plan({ entrants, rules }) {
    const groups = rules.accelerated ? bakuAcceleration(entrants, rules.rounds, scoringOf(rules)) : [];
    return {
      fixtures: [],
      acceleration: groups.map(({ points, ...group }) => ({ ...group, tenths: toTenths(points) })),
    };
  },

  nextPairing(stage) {
    const { entrants, rules } = stage;
    const { acceleration, ...others } = pairingRulesOf(stage);
    // Under Baku, a late entrant who is ranked among the accelerated players joins them.
    const joined = (listed: readonly string[]): readonly string[] =>
      rules.accelerated ? entrants.slice(0, entrants.findLastIndex((each) => listed.includes(each)) + 1) : listed;
    return {
      ...others,
      acceleration: acceleration.map((group) => ({ ...group, players: joined(group.players) })),
      method: 'dutch',
      table: tableOf(stage),
      present: presentIn(stage),
    };
  },

  goesOn: ({ published, rules }) => published < rules.rounds,
  standings: (stage) => tablePlaces(stage, tableOf(stage)),
};
