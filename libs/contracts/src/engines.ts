import { LEVELS } from '@scorebook/games-core';
import { SEVERITIES, UNITS } from '@scorebook/review';
import { z } from 'zod';
import { Seat, Slug } from './common';
import { GameChoice } from './matches';

export const EngineLinesQuery = z.object({
  kind: Slug,
  variant: Slug.optional(),
  position: z.string().max(1000).optional().describe('A FEN, or an XGID with any roll or double. By default the start'),
  lines: z.coerce.number<number>().int().min(1).max(5).default(3),
});
export type EngineLinesQuery = z.infer<typeof EngineLinesQuery>;

export const EngineLine = z.object({
  moves: z.array(z.string()).describe('The move, and what the engine expects to follow'),
  chance: z.number().describe("The mover's chance of winning, from 0 to 1"),
  value: z.number().describe("The mover's advantage, in the answer's `unit`. It only orders lines that have `winIn`"),
  winIn: z.int().optional().describe('The moves to a forced win, and less than 0 for a loss'),
  grade: z.enum(SEVERITIES).nullable().describe('What a review would call the move. Null for a sound one'),
});
export type EngineLine = z.infer<typeof EngineLine>;

export const CubeDecision = z
  .object({
    action: z.enum(['no-double', 'too-good', 'double-take', 'double-pass']),
    noDouble: z.number(),
    take: z.number().describe('After a double and a take. A pass is worth 1'),
    chance: z.number(),
    points: z.number().describe('What the game is worth with no cube and no score'),
  })
  .describe('Equities for the player who doubles, or could');
export type CubeDecision = z.infer<typeof CubeDecision>;

export const FoundLines = z.object({
  status: z.literal('done'),
  engine: z.object({
    name: z.string(),
    depth: z.int(),
    unproven: z.literal(true).optional().describe('In this variant it has been measured against no other program'),
  }),
  unit: z.enum(UNITS),
  lines: z.array(EngineLine).describe('The best first. In backgammon there are none until the dice are rolled'),
  cube: CubeDecision.nullable(),
});
export type FoundLines = z.infer<typeof FoundLines>;

export const WithheldAdvice = z.object({
  status: z.literal('withheld'),
  cause: z.enum(['timed-game', 'live-position', 'others-position']),
  match: z.string().nullable().describe("The member's own unfinished match"),
});
export type WithheldAdvice = z.infer<typeof WithheldAdvice>;

const NoEngine = z.object({ status: z.literal('no-engine'), name: z.string() });

export const EngineLines = z
  .discriminatedUnion('status', [FoundLines, WithheldAdvice, NoEngine, z.object({ status: z.literal('game-over') })])
  .meta({ id: 'EngineLines' });
export type EngineLines = z.infer<typeof EngineLines>;

export const EngineProgram = z.object({
  kind: Slug,
  name: z.string(),
  command: z.string(),
  variable: z.string(),
  status: z.enum(['found', 'broken', 'missing']).describe('A broken one is there, but does not answer'),
  path: z.string().nullable(),
  version: z.string().nullable(),
  givenPath: z.string().nullable().describe("The admin's, which is passed over while nothing is there"),
  fixed: z.boolean().describe("The server's environment names the program, so no path can be given"),
});
export type EngineProgram = z.infer<typeof EngineProgram>;

export const Engines = z.object({
  system: z.enum(['debian', 'fedora', 'macos', 'windows', 'other']),
  programs: z.array(EngineProgram).describe('The draughts engine is built in, and is not listed'),
});
export type Engines = z.infer<typeof Engines>;

export const EnginePath = z.object({ path: z.string().max(1000).nullable().describe('Null forgets the path') });
export type EnginePath = z.infer<typeof EnginePath>;

export const PracticeOffer = z.object({
  games: z.array(z.object({ kind: Slug, missing: z.string().nullable().describe('The engine that it lacks') })),
});
export type PracticeOffer = z.infer<typeof PracticeOffer>;

export const NewPractice = GameChoice.omit({ clock: true }).extend({
  level: z.literal(LEVELS).describe('From the weakest'),
  seat: Seat.optional().describe("The member's. By default it goes by lot"),
});
export type NewPractice = z.infer<typeof NewPractice>;

export const ComputerStatus = z
  .discriminatedUnion('status', [z.object({ status: z.literal('willing') }), WithheldAdvice, NoEngine])
  .meta({ id: 'ComputerStatus' });
export type ComputerStatus = z.infer<typeof ComputerStatus>;
