import { z } from 'zod';
import { Day, Id, Instant, Name, PlayDate, Slug } from './common';
import { Category } from './people';

const MOST_TOURNAMENTS = 400;
const Count = z.int().min(1).max(MOST_TOURNAMENTS);
const Points = z.number().min(0).max(100_000).multipleOf(0.01);

export const SeasonRules = z
  .object({
    points: z.array(Points).min(1).max(2000).describe('For first place, second place and so on'),
    otherPoints: Points.default(0).describe('For any place beyond those'),
    ties: z
      .enum(['shared', 'full'])
      .default('shared')
      .describe('Those who share a place get the mean of the places that they fill, or that place’s points in full'),
    best: Count.nullable().default(null).describe('How many of a player’s results count. Null is all'),
    minimum: Count.default(1).describe('The appearances that a player needs to be ranked'),
  })
  .meta({ id: 'SeasonRules' });
export type SeasonRules = z.infer<typeof SeasonRules>;

export const NewSeason = z.object({
  name: Name,
  kind: Slug.nullable().default(null).describe('Null for a championship over all the games'),
  rules: SeasonRules,
  planned: Count.nullable().default(null).describe('How many tournaments it is to have'),
  categories: z.array(Category).max(20).default([]).describe('Each gets lists of its own, such as `junior`'),
  ageDay: Day.optional().describe('The day on which ages are taken. By default that of the season’s creation'),
  tournaments: z.array(Id).max(MOST_TOURNAMENTS).default([]),
  edition: z.int().min(1).optional().describe('As last seen, to get a conflict if another arbiter was first'),
});
export type NewSeason = z.infer<typeof NewSeason>;

export const SeasonListKey = z.object({
  kind: Slug.nullable().default(null).describe('Null for all the season’s games'),
  category: Category.nullable().default(null).describe('Null for everyone'),
});
export type SeasonListKey = z.infer<typeof SeasonListKey>;

export const SeasonSummary = z
  .object({
    id: Id,
    name: z.string(),
    kind: z.string().nullable(),
    tournamentCount: z.int(),
    planned: z.int().nullable(),
    status: z.enum(['running', 'final']).describe('Final once its overall list is published as such'),
  })
  .meta({ id: 'SeasonSummary' });
export type SeasonSummary = z.infer<typeof SeasonSummary>;

const SeasonTournament = z.object({
  id: Id,
  name: z.string(),
  kind: z.string(),
  day: PlayDate,
  finished: z.boolean(),
  cancelled: z.literal(true).optional().describe('It is then not finished'),
});
export type SeasonTournament = z.infer<typeof SeasonTournament>;

export const Season = SeasonSummary.extend({
  edition: z.int(),
  rules: SeasonRules,
  categories: z.array(z.string()),
  ageDay: Day,
  tournaments: z.array(SeasonTournament).describe('The earliest first. Only the finished ones count'),
  lists: z.array(SeasonListKey.extend({ revisions: z.int() })),
});
export type Season = z.infer<typeof Season>;

export const SeasonPublication = z.object({
  lists: z.array(SeasonListKey).min(1).max(200).optional().describe('All by default'),
  final: z.boolean().default(false).describe('The season is over, so first place is a title'),
});
export type SeasonPublication = z.infer<typeof SeasonPublication>;

export const SeasonListQuery = SeasonListKey.extend({
  revision: z.coerce.number<number>().int().min(1).optional().describe('By default, the list as it now stands'),
});
export type SeasonListQuery = z.infer<typeof SeasonListQuery>;

const Line = z.object({ rank: z.int().nullable().describe('Null with too few appearances'), total: z.number() });
const Named = z.object({ player: Id, name: z.string().nullable() });

export const SeasonRow = Named.extend(Line.shape)
  .extend({
    results: z.array(
      z.object({
        tournament: Id,
        enteredAs: Id.optional().describe('The id in the tournament, where that record has been merged since'),
        place: z.int(),
        sharedBy: z.int(),
        points: z.number(),
        counted: z.boolean(),
      }),
    ),
    places: z.array(z.int().nullable()).describe('After each tournament. For the first 100 who are ranked'),
  })
  .meta({ id: 'SeasonRow' });
export type SeasonRow = z.infer<typeof SeasonRow>;

export const SeasonList = SeasonListKey.extend({
  revision: z.int().nullable().describe('Null where the list as it now stands has not been published'),
  revisions: z.array(
    z.object({
      revision: z.int(),
      at: Instant,
      cause: z.enum(['arbiter', 'correction', 'merge', 'rules']),
      final: z.boolean(),
    }),
  ),
  rules: SeasonRules,
  tournaments: z.array(SeasonTournament),
  rows: z.array(SeasonRow),
  changes: z
    .array(Named.extend({ before: Line.nullable(), after: Line.nullable() }))
    .describe('Since the revision before this one'),
});
export type SeasonList = z.infer<typeof SeasonList>;

export const SeasonPlace = SeasonListKey.extend({
  season: z.object({ id: Id, name: z.string(), kind: z.string().nullable() }),
  revision: z.int(),
  rank: z.int(),
  of: z.int().describe('How many are ranked'),
  total: z.number(),
  final: z.boolean(),
  title: z.boolean().describe('First on a final list'),
}).meta({ id: 'SeasonPlace' });
export type SeasonPlace = z.infer<typeof SeasonPlace>;

export const SeasonPlaces = z.object({ items: z.array(SeasonPlace) });
export type SeasonPlaces = z.infer<typeof SeasonPlaces>;
