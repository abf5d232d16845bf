import { elo } from './elo';
import { fibs } from './fibs';
import { glicko2 } from './glicko2';
import type { OutsideRating, RatedGame, RatingSystem, RatingSystemName, RatingWorking, ShownRating } from './system';

const SYSTEMS: Record<RatingSystemName, RatingSystem> = { glicko2, elo, fibs };

/** A player's rated past in one game and variant, as JSON. */
export interface Career {
  readonly system: RatingSystemName;
  readonly state: unknown;
  readonly lastPlayed: string | null;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface RatingChange {
  readonly career: Career;
  readonly before: ShownRating;
  readonly after: ShownRating;
  readonly working: RatingWorking;
}

export function newCareer(system: RatingSystemName, outside: OutsideRating | null): Career {
  return { system, state: SYSTEMS[system].start(outside), lastPlayed: null, won: 0, drawn: 0, lost: 0 };
}

function stateOn({ system, state, lastPlayed }: Career, day: string): unknown {
  return lastPlayed === null || day <= lastPlayed ? state : SYSTEMS[system].age(state, lastPlayed, day);
}

/** On a day since the last game, or with no day straight after it. */
export function ratingOf(career: Career, day = ''): ShownRating {
  return SYSTEMS[career.system].show(stateOn(career, day));
}

export function gamesIn({ won, drawn, lost }: Pick<Career, 'won' | 'drawn' | 'lost'>): number {
  return won + drawn + lost;
}

export function rateGame(own: Career, opponent: Career, game: RatedGame & { readonly day: string }): RatingChange {
  const { day, score } = game;
  const system = SYSTEMS[own.system];
  const before = stateOn(own, day);
  const { state, working } = system.rate(before, stateOn(opponent, day), game);
  const career = {
    system: own.system,
    state,
    lastPlayed: day,
    won: own.won + Number(score === 1),
    drawn: own.drawn + Number(score === 0.5),
    lost: own.lost + Number(score === 0),
  };
  return { career, before: system.show(before), after: system.show(state), working };
}
