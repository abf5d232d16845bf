import { z } from 'zod';
import { Id, Params } from './common';
import { FideSpeed } from './people';

export const ReportFinding = z
  .object({
    severity: z.enum(['stop', 'warning']),
    code: z.string(),
    params: Params,
    message: z.string(),
    mend: z.enum(['event', 'console', 'list', 'person', 'name', 'rating']).nullable().describe('Where it is put right'),
    player: Id.nullable(),
  })
  .meta({ id: 'ReportFinding' });
export type ReportFinding = z.infer<typeof ReportFinding>;

const Figure = z.number().nullable();

export const ReportedPlayer = z
  .object({
    id: Id,
    startNumber: z.int(),
    name: z.string(),
    title: z.string().nullable(),
    federation: z.string().nullable(),
    fideId: z.string().nullable(),
    rating: Figure.describe("FIDE's, as at the start"),
    games: z.int().describe('Rated games against opponents with a FIDE rating'),
    score: z.number().describe('In those games'),
    average: Figure,
    performance: Figure,
    expected: Figure,
    k: Figure,
    kAssumed: z.boolean().describe('The list has no K for the player, so it follows from the rating and the age'),
    change: Figure.describe('As if these were the only games of the month'),
  })
  .meta({ id: 'ReportedPlayer' });
export type ReportedPlayer = z.infer<typeof ReportedPlayer>;

export const RatingReport = z
  .object({
    name: z.string(),
    congress: Id.nullable().describe('The event that holds its dates and officials'),
    started: z.boolean(),
    speed: FideSpeed,
    ready: z.boolean().describe('Nothing stops it from going to the rating officer'),
    findings: z.array(ReportFinding),
    players: z.array(ReportedPlayer),
  })
  .meta({ id: 'RatingReport' });
export type RatingReport = z.infer<typeof RatingReport>;

export const ReportFileQuery = z.object({
  draft: z
    .enum(['true', 'false'])
    .default('false')
    .describe('Gives the file, marked as a draft, even if it is not ready'),
});
export type ReportFileQuery = z.infer<typeof ReportFileQuery>;

export const FideRatingsRequest = z.object({
  players: z.array(Id).max(5000).optional().describe('By default everyone'),
});
export type FideRatingsRequest = z.infer<typeof FideRatingsRequest>;
