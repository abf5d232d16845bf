import { z } from 'zod';
import { Score, Seat } from './common';
import { Step } from './matches';

export const Finding = z
  .object({
    severity: z.enum(['error', 'warning']),
    code: z.string(),
    message: z.string(),
    line: z.int(),
    row: z.int().optional(),
    player: z.int().optional(),
  })
  .meta({ id: 'Finding' });
export type Finding = z.infer<typeof Finding>;

export const GameResult = z.object({
  winner: Seat.nullable(),
  points: z.number(),
  reason: z.string(),
  repeated: z.array(z.int()).optional().describe('After a repetition: the plies after which the position stood'),
});
export type GameResult = z.infer<typeof GameResult>;

export const Frame = z
  .object({
    step: Step.nullable().describe('What led here; null for the starting position'),
    position: z.string(),
    view: z.unknown(),
    findings: z.array(Finding),
    clocksMs: z.tuple([z.int().nullable(), z.int().nullable()]).optional().describe('Time left, where it is known'),
    preface: z.string().optional().describe('A comment before the move'),
    comment: z.string().optional(),
    glyphs: z.array(z.int()).optional().describe('PGN numeric annotation glyphs'),
    get variations(): z.ZodOptional<z.ZodArray<z.ZodArray<typeof Frame>>> {
      return z.array(z.array(Frame)).optional().describe('Lines played instead of this move');
    },
  })
  .meta({ id: 'Frame' });
export type Frame = z.infer<typeof Frame>;

export const ReplayQuery = z.object({ game: z.coerce.number<number>().int().min(1).default(1) });
export type ReplayQuery = z.infer<typeof ReplayQuery>;

export const Replay = z
  .object({
    games: z.array(
      z.object({
        number: z.int(),
        result: GameResult.nullable(),
        score: Score.describe('After it'),
        legal: z.boolean(),
      }),
    ),
    game: z.int(),
    frames: z.array(Frame),
    findings: z.array(Finding).describe("All of this game's, also those that belong to no frame"),
    unplayed: z.string().nullable().describe('The moves as written, from the first that could not be played'),
    tags: z.record(z.string(), z.string()),
  })
  .meta({ id: 'Replay' });
export type Replay = z.infer<typeof Replay>;
