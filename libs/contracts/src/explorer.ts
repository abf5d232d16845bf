import { z } from 'zod';
import { Id, Person, PlayDate, Seat, Slug } from './common';

export const PositionQuery = z.object({
  kind: Slug,
  variant: Slug.optional(),
  position: z
    .string()
    .max(2000)
    .optional()
    .describe('A FEN; in backgammon a GNU Position ID or an XGID. By default the ordinary start'),
  dice: z
    .string()
    .regex(/^[1-6]-?[1-6]$/, 'must be two dice, such as 53')
    .optional()
    .describe('Backgammon: only the plays of this roll'),
  player: Id.optional(),
  side: z
    .enum(['white', 'black', 'to-move', 'waiting'])
    .optional()
    .describe("The player's colour, or whether the move in this position was theirs"),
  limit: z.coerce.number<number>().int().min(1).max(200).default(10).describe('How many games to list'),
  stale: z
    .literal('allow')
    .optional()
    .describe('While many games are taken in, answer from those so far and do not wait'),
});
export type PositionQuery = z.infer<typeof PositionQuery>;

export const ExploredTally = z
  .object({ games: z.int(), wins: z.int(), draws: z.int(), losses: z.int() })
  .describe('For the side to move');
export type ExploredTally = z.infer<typeof ExploredTally>;

const dice = z.string().optional().describe('Backgammon: the roll, such as 53');

export const ExploredMove = ExploredTally.extend({
  move: z.string().describe('Empty for a roll that could not be played'),
  dice,
});
export type ExploredMove = z.infer<typeof ExploredMove>;

export const ExploredGame = z.object({
  match: Id,
  game: z.int().describe('In its match, from 1'),
  step: z.int().describe("The index of the frame of the game's replay that shows the position"),
  people: z.tuple([Person, Person]).describe('By seat'),
  partners: z.tuple([Person.nullable(), Person.nullable()]).optional(),
  toMove: Seat.describe('Who was to move in the position'),
  winner: Seat.nullable(),
  move: z.string().nullable().describe('Null where the game ended in the position'),
  dice,
  playedOn: PlayDate,
  event: z.string().nullable(),
});
export type ExploredGame = z.infer<typeof ExploredGame>;

export const ExploredPosition = z
  .object({
    turn: z.enum(['white', 'black']).nullable().describe('Null in backgammon'),
    total: ExploredTally,
    moves: z.array(ExploredMove).describe('The most played first'),
    games: z.array(ExploredGame).describe('The latest first'),
    depth: z.int().describe('How many plies of each game are searched'),
    updating: z.boolean().describe('More games are being taken in. Only with `stale=allow`'),
  })
  .meta({ id: 'ExploredPosition' });
export type ExploredPosition = z.infer<typeof ExploredPosition>;
