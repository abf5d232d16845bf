import { RATING_SYSTEMS } from '@scorebook/competition';
import { SPEEDS, UNRATED_REASONS } from '@scorebook/domain';
import { z } from 'zod';
import { Day, Id, Person, PlayDate, Slug } from './common';

export const RatingSystem = z.enum(RATING_SYSTEMS);
export type RatingSystem = z.infer<typeof RatingSystem>;

export const Speed = z.enum(SPEEDS);
export type Speed = z.infer<typeof Speed>;

export const SpeedQuery = z.object({
  speed: Speed.optional().describe('Where the club keeps speeds apart. Without it, the list of all matches'),
});
export type SpeedQuery = z.infer<typeof SpeedQuery>;

export const RatingPool = z.object({ kind: Slug, variant: Slug, ...SpeedQuery.shape });
export type RatingPool = z.infer<typeof RatingPool>;

export const ShownRating = z.object({
  rating: z.number(),
  provisional: z.boolean(),
  deviation: z.number().nullable().describe('Under Glicko-2'),
});
export type ShownRating = z.infer<typeof ShownRating>;

export const Staleness = z.object({
  stale: z
    .literal('allow')
    .optional()
    .describe('While a long history is rated again, answer with the last ratings and do not wait'),
});
export type Staleness = z.infer<typeof Staleness>;

const Updating = z.boolean().describe('These are the last ratings, and newer ones are coming. Only with `stale=allow`');

const OutsideRating = z.object({ rating: z.int().min(100).max(3500), provisional: z.boolean().default(false) });

export const MemberRating = RatingPool.extend({
  ...ShownRating.shape,
  system: RatingSystem,
  games: z.int().describe('Rated matches'),
  start: OutsideRating.nullable(),
}).meta({ id: 'MemberRating' });
export type MemberRating = z.infer<typeof MemberRating>;

export const MemberRatings = z.object({ items: z.array(MemberRating), updating: Updating });
export type MemberRatings = z.infer<typeof MemberRatings>;

export const RatingHistory = z.object({
  system: RatingSystem,
  items: z
    .array(
      ShownRating.extend({
        match: Id,
        playedOn: PlayDate.unwrap(),
        opponent: Person,
        score: z.number(),
        change: z.number(),
      }),
    )
    .describe('The rating after each match, earliest first'),
  updating: Updating,
});
export type RatingHistory = z.infer<typeof RatingHistory>;

export const RatingChange = z.object({
  player: Person,
  before: ShownRating,
  after: ShownRating,
  working: z.record(z.string(), z.number()).describe("The figures of the system's formula"),
});
export type RatingChange = z.infer<typeof RatingChange>;

export const MatchRatingsQuery = z.object({
  list: z
    .literal('overall')
    .optional()
    .describe('The changes in the list of all matches, even if its speed has a list'),
});
export type MatchRatingsQuery = z.infer<typeof MatchRatingsQuery>;

export const MatchRatings = z.object({
  system: RatingSystem,
  speed: Speed.optional().describe('The changes are those in the list of this speed'),
  unrated: z.enum(UNRATED_REASONS).nullable().describe('Why the match is not rated'),
  changes: z.array(RatingChange),
});
export type MatchRatings = z.infer<typeof MatchRatings>;

export const RatingLists = z.object({
  systems: z.array(
    z.object({
      kind: Slug,
      system: RatingSystem,
      offered: z.array(RatingSystem),
      speedsApart: z
        .boolean()
        .optional()
        .describe('Whether each speed has a list. Absent where the game cannot have that'),
    }),
  ),
  items: z.array(RatingPool.extend({ players: z.int(), games: z.int() })).describe('The busiest first'),
});
export type RatingLists = z.infer<typeof RatingLists>;

export const LeaderboardQuery = z
  .object({
    ...SpeedQuery.shape,
    on: Day.optional().describe('The list as it stood at the end of this day'),
    from: Day.optional().describe('The start of the period. Without it, all games count and movement is over 30 days'),
    minGames: z.coerce.number<number>().int().min(0).max(100_000).default(0).describe('Rated matches in the period'),
  })
  .refine(({ on, from }) => !on || !from || from <= on, { path: ['from'], message: 'must not be after the last day' });
export type LeaderboardQuery = z.infer<typeof LeaderboardQuery>;

const Count = z.int().min(0);
export const Tally = z.object({ won: Count, drawn: Count, lost: Count });
export type Tally = z.infer<typeof Tally>;

export const Leaderboard = RatingPool.extend({
  system: RatingSystem,
  updating: Updating,
  on: Day,
  since: Day.describe('Movement is from the start of this day'),
  rows: z.array(
    ShownRating.extend({
      ...Tally.shape,
      player: Id,
      name: z.string(),
      rank: z.int(),
      games: Count,
      change: z.number(),
      moved: z.int().nullable().describe('Places gained; null for a player who had no rating then'),
      lastPlayed: PlayDate,
    }),
  ),
});
export type Leaderboard = z.infer<typeof Leaderboard>;

export const SystemChoice = z.object({ system: RatingSystem });
export type SystemChoice = z.infer<typeof SystemChoice>;

export const SpeedsChoice = z.object({ apart: z.boolean() });
export type SpeedsChoice = z.infer<typeof SpeedsChoice>;

export const StatedSpeed = z.object({ speed: Speed.nullable().describe('Null where it is not known') });
export type StatedSpeed = z.infer<typeof StatedSpeed>;

export const UntimedTournaments = z.object({
  items: z
    .array(
      StatedSpeed.extend({
        id: Id,
        name: z.string(),
        kind: Slug,
        matches: z.int().describe('Those that are rated and have no time control on record'),
        playedOn: PlayDate.describe('Of the last of them'),
      }),
    )
    .describe('The latest first'),
});
export type UntimedTournaments = z.infer<typeof UntimedTournaments>;

export const StartingRatings = z.object({
  starts: z
    .array(z.object({ player: Id, start: OutsideRating.nullable() }))
    .min(1)
    .max(2000),
});
export type StartingRatings = z.infer<typeof StartingRatings>;

export const PlayerResultsQuery = z.object({ kind: Slug.optional(), opponent: Id.optional() });
export type PlayerResultsQuery = z.infer<typeof PlayerResultsQuery>;

export const PlayerResults = z.object({
  player: Person.describe('After a merge, the member that remains'),
  kinds: z.array(Slug).describe('The games that they have results in, whatever the filter'),
  total: Tally,
  form: z
    .array(z.object({ match: Id, playedOn: PlayDate, opponent: Person, score: z.number() }))
    .describe('The last ten, earliest first'),
  bySeat: z.array(Tally.extend({ kind: Slug, seat: z.int() })).describe('In games with colours. Seat 0 starts'),
  byLength: z.array(Tally.extend({ kind: Slug, length: z.int() })),
  byOpponent: z.array(Tally.extend({ opponent: Person })).describe('The most often met first'),
  figures: z
    .record(Slug, z.record(z.string(), Count))
    .describe('By game: counts from the matches whose moves are on record'),
  titles: z
    .array(z.object({ id: Id, name: z.string(), kind: Slug, playedOn: PlayDate }))
    .describe('Tournaments won, latest first'),
});
export type PlayerResults = z.infer<typeof PlayerResults>;
