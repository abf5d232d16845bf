import { knockoutRounds } from '@scorebook/competition';
import { NO_TRAITS, placesInBracket, scoringOf, type Format, type Traits } from '@scorebook/formats-core';
import { LIMITS } from '@scorebook/games-core';

const TRAITS: Traits = { ...NO_TRAITS, bracket: true };

/** What all brackets have in common. */
export const bracket: Omit<Format, 'id' | 'rules' | 'plan' | 'next'> = {
  mostEntrants: LIMITS.tournamentPlayers,
  traits: () => TRAITS,
  usualRounds: knockoutRounds,
  usualTiebreaks: () => [],

  /** The lowest seed gives up a bye first. */
  freeSlots({ entrants, fixtures }) {
    const seeds = new Map<string | null, number>(entrants.map((entrant, seed) => [entrant, seed]));
    return fixtures
      .filter(({ section, round, sources }) => section === 'main' && round === 1 && sources[1] === null)
      .sort((a, b) => (seeds.get(b.players[0]) ?? 0) - (seeds.get(a.players[0]) ?? 0))
      .map(({ id }) => id);
  },

  tables: () => [],
  standings(stage) {
    const { win } = scoringOf(stage.rules);
    return placesInBracket(stage).map((place) => ({
      ...place,
      points: place.won * win,
      drawn: 0,
      tiebreaks: {},
      decidedBy: null,
    }));
  },
};
