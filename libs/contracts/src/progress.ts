import { MARKS } from '@scorebook/review';
import { z } from 'zod';
import { Id, Person, PlayDate, Slug } from './common';
import { WithheldReview } from './reviews';

const mark = z.enum(MARKS).describe("As in a review's figures. Only with accuracy is more better");
const unproven = z.boolean().describe('In this variant the engine has been measured against no other program');
const average = { value: z.number().describe('Weighted by decisions'), decisions: z.int() };
const withheld = WithheldReview.nullable().describe('Set while fair play keeps all figures from the reader');
const hidden = z
  .int()
  .describe("Reviewed matches that are left out, for sharing a position with the reader's unfinished one");

export const ProgressPoint = z.object({
  match: Id,
  playedOn: PlayDate,
  opponent: Person,
  value: z.number(),
  decisions: z.int(),
});
export type ProgressPoint = z.infer<typeof ProgressPoint>;

export const ProgressSeries = z.object({
  kind: Slug,
  variant: Slug,
  mark,
  unproven,
  ...average,
  points: z.array(ProgressPoint).describe('The earliest first, and before them those without a date'),
});
export type ProgressSeries = z.infer<typeof ProgressSeries>;

export const Progress = z
  .object({ series: z.array(ProgressSeries).describe('The one with the most matches first'), withheld, hidden })
  .meta({ id: 'Progress' });
export type Progress = z.infer<typeof Progress>;

export const ReviewRanking = z.object({
  mark,
  unproven,
  rows: z.array(z.object({ rank: z.int(), player: Person, matches: z.int(), ...average })),
});
export type ReviewRanking = z.infer<typeof ReviewRanking>;

export const TournamentReviews = z
  .object({
    matches: z.int().describe('Those that are finished and have moves'),
    reviewed: z.int().describe("By the club's engine"),
    waiting: z.int(),
    failed: z.int(),
    hasEngine: z.boolean(),
    rankings: z.array(ReviewRanking),
    withheld,
    hidden,
  })
  .meta({ id: 'TournamentReviews' });
export type TournamentReviews = z.infer<typeof TournamentReviews>;
