import { roundRobinPlan, roundRobinRounds, type Crosstable } from '@scorebook/competition';
import { isGone, NO_TRAITS, tableByRounds, tablePlaces, type Format, type Stage } from '@scorebook/formats-core';
import { LIMITS } from '@scorebook/games-core';

export interface RoundRobinRules {
  readonly cycles: 1 | 2;
  readonly league: boolean;
}

/** Those who have left before playing half of their games. */
function annulled(stage: Stage<RoundRobinRules>): Set<string> {
  const games = (stage.entrants.length - 1) * stage.rules.cycles;
  const played = (entrant: string): number =>
    stage.fixtures.filter(
      ({ section, players, result }) => section === 'main' && result?.type === 'played' && players.includes(entrant),
    ).length;
  return new Set(stage.entrants.filter((entrant) => isGone(stage.entryOf(entrant)) && 2 * played(entrant) < games));
}

function tableOf(stage: Stage<RoundRobinRules>): Crosstable {
  return tableByRounds(stage, {
    system: 'round-robin',
    unpaired: () => Array<null>(stage.throughRound).fill(null),
    without: stage.forRating ? undefined : annulled(stage),
  });
}

export const roundRobin: Format<RoundRobinRules> = {
  id: 'round-robin',
  rules: {
    cycles: { type: 'choice', values: [1, 2], usual: 1, always: true, description: 'A single or a double round robin' },
    league: { type: 'flag', always: true, description: 'A round robin whose fixtures are played in any order' },
  },
  mostEntrants: LIMITS.roundRobinPlayers,
  trf: { system: 'round-robin', notedRules: ['cycles', 'league', 'deadline'] },
  takesTeams: true,
  traits: ({ league }) => ({ ...NO_TRAITS, byRounds: !league, anyOrder: league, allPlayAll: true, trf: true }),
  usualRounds: (size, { cycles }) => roundRobinRounds(Math.max(size, 2), cycles),
  usualTiebreaks: () => ['DE', 'WIN', 'SB'],
  plan: ({ entrants, rules }) => ({ fixtures: roundRobinPlan(entrants, rules.cycles) }),

  /** The entrant takes the number that an odd field leaves free, and makes up the games of earlier rounds. */
  lateEntry({ entrants, fixtures, rules }, entrant) {
    if (entrants.length % 2 === 0) return null;
    const [planned, board] = [new Set(fixtures.map(({ id }) => id)), (entrants.length + 1) / 2];
    const added = roundRobinPlan([...entrants, entrant], rules.cycles).filter(({ id }) => !planned.has(id));
    return { fixtures: added.map((fixture) => ({ ...fixture, board })) };
  },

  annulled,
  tables: (stage) => [tableOf(stage)],
  standings: (stage) => tablePlaces(stage, tableOf(stage)),
};
