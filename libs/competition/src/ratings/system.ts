export const RATING_SYSTEMS = ['glicko2', 'elo', 'fibs'] as const;
export type RatingSystemName = (typeof RATING_SYSTEMS)[number];

/**
 * Of the systems' arithmetic. A log is rated by the version that its choice of system names, and by 1 if it names none.
 * A change to any number needs a new version beside the old one, since it would rewrite every rating of the past.
 */
export const RATING_RULES_VERSION = 1;

export const FIRST_RATING = 1500;

/** A rating that a member brings from elsewhere. */
export interface OutsideRating {
  readonly rating: number;
  readonly provisional: boolean;
}

export interface RatedGame {
  /** 1, 0.5 or 0. */
  readonly score: number;
  /** The points that the match ran to. */
  readonly length: number;
}

export interface ShownRating {
  readonly rating: number;
  readonly provisional: boolean;
  /** Where the system says how sure it is. */
  readonly deviation: number | null;
}

/** The figures that went into one change. */
export type RatingWorking = Readonly<Record<string, number>>;

/** A state is JSON. It is brought to the day of a game before the game is rated. */
export interface RatingSystem<State = unknown> {
  start(outside: OutsideRating | null): State;
  /** What time alone does between the player's last game and a later day. */
  age(state: State, lastPlayed: string, day: string): State;
  rate(own: State, opponent: State, game: RatedGame): { readonly state: State; readonly working: RatingWorking };
  show(state: State): ShownRating;
}
