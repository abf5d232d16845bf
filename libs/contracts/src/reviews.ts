import { DECISIONS, MEASURES, SEVERITIES } from '@scorebook/review';
import { z } from 'zod';
import { Seat } from './common';
import { Frame, ReplayQuery } from './replays';

const step = z.int().describe("The index of a frame of this game's replay");

export const ReviewSource = z.enum(['engine', 'file']);
export type ReviewSource = z.infer<typeof ReviewSource>;

export const ReviewQuery = ReplayQuery.extend({
  source: ReviewSource.optional().describe(
    "The club's engine, or the review stored in the match's file. By default the file's, until the engine has been asked",
  ),
});
export type ReviewQuery = z.infer<typeof ReviewQuery>;

const stored = z.string().optional().describe("The program whose review came with the match's file, if one did");

export const ReviewFault = z.enum(['crashed', 'timed-out', 'garbled', 'interrupted']);
export type ReviewFault = z.infer<typeof ReviewFault>;

export const ReviewFigures = z
  .object({
    decisions: z.int(),
    counts: z.record(z.enum(SEVERITIES), z.int()),
    accuracy: z.number().optional().describe('Chess and draughts: up to 100'),
    pr: z.number().optional().describe('Backgammon: 500 times the equity lost per decision'),
    checkerPr: z.number().optional().describe('From a file: the PR of the plays alone, which `decisions` counts'),
    cubeLoss: z.number().optional().describe('From a file: the equity that the cube decisions lost'),
    cubeErrors: z.int().optional(),
    luck: z.number().optional().describe('Backgammon: the equity that the rolls brought, with the cube at 1'),
  })
  .meta({ id: 'ReviewFigures' });
export type ReviewFigures = z.infer<typeof ReviewFigures>;

export const ReviewEvaluation = z.object({
  step,
  chance: z.number().describe("Seat 0's chance of winning the game, from 0 to 1"),
  pawns: z.number().optional().describe("Seat 0's advantage, in pawns or in men"),
  mate: z.int().optional().describe('The moves to a forced mate or win, by the player whom `chance` favours'),
});
export type ReviewEvaluation = z.infer<typeof ReviewEvaluation>;

export const ReviewMistake = z.object({
  step,
  seat: Seat,
  decision: z.enum(DECISIONS),
  severity: z.enum(SEVERITIES),
  loss: z.number().describe('In the `measure` of the review'),
  better: Frame.nullable().describe('Null where it was better not to double'),
  line: z.array(Frame).describe('The moves that the engine expects after the better one, where the review has them'),
});
export type ReviewMistake = z.infer<typeof ReviewMistake>;

export const FinishedReview = z.object({
  status: z.literal('done'),
  source: ReviewSource,
  stored,
  engine: z
    .object({
      name: z.string(),
      version: z.string().optional(),
      depth: z.int().optional(),
      level: z.string().optional(),
      unproven: z.boolean().optional().describe('In this variant it has been measured against no other program'),
    })
    .describe("The club's engine has a version and a depth. A file's may have a level, such as 4-ply"),
  analysed: z.boolean().describe('False where a file has nothing on this game'),
  measure: z.enum(MEASURES),
  figures: z.tuple([ReviewFigures, ReviewFigures]).describe('Over the whole match'),
  game: z.int(),
  legal: z.boolean().describe("False where this game's record breaks the rules, and the review may stop short"),
  hidesOpening: z.boolean().describe('The opinions on opening positions that an unfinished match shares are left out'),
  evaluations: z.array(ReviewEvaluation),
  mistakes: z.array(ReviewMistake),
});
export type FinishedReview = z.infer<typeof FinishedReview>;

export const WithheldReview = z.object({
  status: z.literal('withheld'),
  stored,
  cause: z.enum(['timed-game', 'live-position']),
  match: z
    .string()
    .nullable()
    .describe("The reader's unfinished match. Null for a visitor, for whom every match counts"),
});
export type WithheldReview = z.infer<typeof WithheldReview>;

export const Review = z
  .discriminatedUnion('status', [
    z.object({ status: z.enum(['in-play', 'no-moves', 'unsupported', 'not-requested', 'stale']), stored }),
    z.object({
      status: z.literal('no-engine'),
      program: z.object({ name: z.string(), command: z.string(), variable: z.string() }),
      stored,
    }),
    z.object({ status: z.literal('queued'), ahead: z.int(), stored }),
    z.object({ status: z.literal('running'), progress: z.int().describe('In per cent'), stored }),
    z.object({ status: z.literal('failed'), fault: ReviewFault, stored }),
    WithheldReview,
    FinishedReview,
  ])
  .meta({ id: 'Review' });
export type Review = z.infer<typeof Review>;
