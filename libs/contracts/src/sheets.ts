import { z } from 'zod';
import { Day, Name, Note, Score, Seat, Slug } from './common';
import { Action } from './matches';
import { GameResult } from './replays';

const MOST_GAMES = 200;

export const SheetEntry = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('move'),
    text: Name.describe(
      'As written. In backgammon a roll with its play, such as "53 8/3 6/3", or double, take or drop',
    ),
    notation: Slug.optional().describe('"en" by default. Chess also has "hu", with the letters K, V, B, F and H'),
  }),
  z.object({
    type: z.literal('set-up'),
    position: z
      .string()
      .regex(/^[ -~]{1,1000}$/)
      .describe("The game's FEN, or an XGID. As a game's first entry, its starting position"),
  }),
]);
export type SheetEntry = z.infer<typeof SheetEntry>;

export const StatedResult = z.object({ winner: Seat.nullable(), points: z.number().positive().optional() });
export type StatedResult = z.infer<typeof StatedResult>;

export const SheetGame = z.object({
  entries: z.array(SheetEntry),
  opener: Seat.optional().describe('Backgammon: who won the opening roll; the first player by default'),
  result: StatedResult.optional().describe('How the game ended, where its moves do not end it'),
});
export type SheetGame = z.infer<typeof SheetGame>;

export const Sheet = z.object({ games: z.array(SheetGame).min(1).max(MOST_GAMES) }).meta({ id: 'Sheet' });
export type Sheet = z.infer<typeof Sheet>;

export const SheetDraft = z.object({
  sheet: Sheet,
  revision: z.int().min(0).describe('That of the draft which this one replaces; 0 when there is none'),
});
export type SheetDraft = z.infer<typeof SheetDraft>;

export const DraftRevision = z.object({ revision: z.int() });
export type DraftRevision = z.infer<typeof DraftRevision>;

export const MatchSheet = z.object({
  saved: Sheet.nullable().describe('The sheet that is on record'),
  draft: Sheet.nullable().describe('The latest work in progress'),
  revision: z.int(),
  notations: z.array(z.string()),
  needsOpener: z.boolean(),
});
export type MatchSheet = z.infer<typeof MatchSheet>;

export const NewSheet = z.object({
  sheet: Sheet,
  reason: Note.optional().describe('Needed to replace a saved sheet'),
  playedOn: Day.optional().describe('Read only when the sheet gives the match its first result'),
});
export type NewSheet = z.infer<typeof NewSheet>;

export const SheetWithdrawal = z.object({ reason: Note });
export type SheetWithdrawal = z.infer<typeof SheetWithdrawal>;

export const ReadingRequest = z.object({
  sheet: Sheet,
  game: z.int().min(1).default(1),
  before: z.int().min(0).optional().describe('Index of the entry to show the position before; the end by default'),
  typed: z.string().trim().max(200).default('').describe('The beginning of an entry, to complete'),
  notation: Slug.optional().describe('Of `typed`, and of the moves in the answer'),
});
export type ReadingRequest = z.infer<typeof ReadingRequest>;

export const SheetRow = z.object({
  number: z.int(),
  seat: Seat.nullable().describe('Null for a set-up position'),
  text: z.string().describe('In the usual spelling, or as written if it is not a legal move'),
  status: z.enum(['legal', 'stands', 'unplayable', 'skipped']).describe('An illegal backgammon action may stand'),
  fault: z.string().nullable(),
});
export type SheetRow = z.infer<typeof SheetRow>;

export const SheetReading = z
  .object({
    games: z.array(z.object({ result: GameResult.nullable(), score: Score, flagged: z.int() })),
    awaitsGame: z.boolean().describe('The last game is over, and the match is not'),
    rows: z.array(SheetRow).describe('One for each entry of the chosen game'),
    leftColumn: Seat,
    choices: z.array(StatedResult).describe('The results that may be stated for this game; none if its moves end it'),
    view: z.unknown(),
    toAct: Seat.nullable().describe('Null when the game is over, or cannot be followed this far'),
    lost: z.boolean().describe('An earlier entry could not be played, and no position has been set up since'),
    midTurn: z.boolean().describe('The entry before is a roll without its play'),
    actions: z.array(Action).describe('The moves that can be made on the board'),
    completions: z.array(z.string()),
    sole: z
      .string()
      .nullable()
      .describe('The one completion that may be taken unasked. Null if `typed` is an illegal move as it stands'),
    outcome: z.object({ winner: Seat.nullable(), score: Score }).nullable(),
    contradictsResult: z.boolean(),
    obstacle: z.string().nullable().describe('Why it cannot be saved yet'),
  })
  .meta({ id: 'SheetReading' });
export type SheetReading = z.infer<typeof SheetReading>;
