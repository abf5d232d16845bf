import { knockoutRounds } from '@scorebook/competition';
import { NO_TRAITS, placesInBracket, scoringOf, type Format, type Traits } from '@scorebook/formats-core';
import { LIMITS } from '@scorebook/games-core';
import { firstRoundByes } from './byes';

const TRAITS: Traits = { ...NO_TRAITS, bracket: true };

/** What all brackets have in common. */
export const bracket: Omit<Format, 'id' | 'rules' | 'plan' | 'next'> = {
  mostEntrants: LIMITS.tournamentPlayers,
  traits: () => TRAITS,
  usualRounds: knockoutRounds,
  usualTiebreaks: () => [],

  freeSlots: (stage) => firstRoundByes(stage).map(({ id }) => id),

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
