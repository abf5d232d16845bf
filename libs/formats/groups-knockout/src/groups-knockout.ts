import {
  knockoutBracket,
  knockoutRounds,
  roundRobinPlan,
  type PlannedFixture,
  type Tiebreak,
} from '@scorebook/competition';
import { knockout, KNOCKOUT_RULES } from '@scorebook/formats-brackets';
import { NO_TRAITS, type Format, type Traits } from '@scorebook/formats-core';
import { roundRobin } from '@scorebook/formats-round-robin';
import { LIMITS } from '@scorebook/games-core';
import { ALL_PLAY_ALL, groupName, groupsOf, onSharedBoards, snake } from './groups';
import { knockoutSeeds } from './knockout-seeds';
import { groupsKnockoutMessages } from './messages';
import { checkShape, LARGEST_GROUP, shapeOf, USUAL_ADVANCE, type GroupsKnockoutRules } from './shape';

const TRAITS: Traits = { ...NO_TRAITS, byRounds: true, allPlayAll: true, tieRules: ['lot', 'play-off'] };

const TIEBREAKS: readonly Tiebreak[] = ['DE', 'SB'];
const TIEBREAKS_BY_GAME = new Map<string, readonly Tiebreak[]>([['backgammon', ['DE', 'PD']]]);

function roundsByStage(size: number, rules: GroupsKnockoutRules): [number, number] {
  const { groups, advance, largest } = shapeOf(size, rules);
  return [roundRobin.usualRounds(largest, ALL_PLAY_ALL), knockoutRounds(groups * advance)];
}

function gamesOf(group: string | undefined, entrants: readonly string[]): PlannedFixture[] {
  return roundRobinPlan(entrants, 1).map((fixture) => ({ ...fixture, group }));
}

/** Round-robin groups, and then a knockout of the best in each. */
export const groupsKnockout: Format<GroupsKnockoutRules> = {
  id: 'groups-knockout',
  rules: {
    groups: {
      type: 'count',
      min: 1,
      max: LIMITS.tournamentPlayers / 2,
      description: 'How many groups there are. Left out, they have about four players each',
    },
    advance: {
      type: 'count',
      min: 1,
      max: LARGEST_GROUP,
      usual: USUAL_ADVANCE,
      description: 'How many go up from each group; 2 by default',
    },
    rowLots: { type: 'flag', description: 'Each row of seeds is dealt to the groups by lot' },
    ...KNOCKOUT_RULES,
  },
  mostEntrants: LIMITS.tournamentPlayers,
  next: knockout,
  messages: groupsKnockoutMessages,
  traits: () => TRAITS,
  roundsByStage,
  usualRounds: (size, rules) => roundsByStage(size, rules).reduce((first, second) => first + second),
  usualTiebreaks: (kind) => TIEBREAKS_BY_GAME.get(kind) ?? TIEBREAKS,
  checkField: checkShape,

  plan({ entrants, rules, lot }) {
    const { groups, advance } = shapeOf(entrants.length, rules);
    const dealt = snake(entrants, groups, rules.rowLots ? lot : undefined);
    const [groupRounds] = roundsByStage(entrants.length, rules);
    const bracket = knockoutBracket(knockoutSeeds(groups, advance), {
      thirdPlace: rules.thirdPlace,
      firstRound: groupRounds + 1,
    });
    return {
      fixtures: [
        ...onSharedBoards(dealt.flatMap((members, index) => gamesOf(groupName(index), members))),
        ...bracket.map((fixture) => ({ ...fixture, stage: 1 })),
      ],
    };
  },

  /** The entrant takes the free number of the first group of odd size, and makes up the games of earlier rounds. */
  lateEntry(stage, entrant) {
    const group = groupsOf(stage).find(({ stage: { entrants } }) => entrants.length % 2 === 1);
    if (!group) return null;
    const own = gamesOf(group.name, [...group.stage.entrants, entrant]).filter(({ sources }) =>
      sources.some((source) => source && 'player' in source && source.player === entrant),
    );
    return { fixtures: onSharedBoards(own, stage.fixtures) };
  },

  annulled: (stage) => new Set(groupsOf(stage).flatMap((group) => [...(roundRobin.annulled?.(group.stage) ?? [])])),
  tables: (stage) =>
    groupsOf(stage).flatMap(({ name, stage }) => roundRobin.tables(stage).map((table) => ({ ...table, group: name }))),
  standings: (stage) =>
    groupsOf(stage).flatMap(({ name, stage }) =>
      roundRobin.standings(stage).map((place) => ({ ...place, group: name })),
    ),
};
