import { z } from 'zod';
import { Clock, TimeControl } from './clocks';
import { DiceLinks } from './dice-links';
import { Day, Id, Instant, Name, Note, PageQuery, Params, Person, PlayDate, Score, Seat, Slug } from './common';

export const GameChoice = z.object({
  kind: Slug,
  variant: Slug.optional(),
  length: z
    .int()
    .min(0)
    .optional()
    .describe('Backgammon: points, 5 by default, and 0 for unlimited play. Otherwise games, 1 by default'),
  position: z.string().max(1000).optional(),
  options: z
    .record(z.string().max(40), z.union([z.boolean(), z.number(), z.string().max(100)]))
    .optional()
    .describe(
      'Unlimited backgammon: automaticDoubles (number), beavers, jacoby (booleans), gameLimit (number). Draughts: ballot (boolean), drawMoves (number)',
    ),
  clock: TimeControl.nullish().describe('Untimed by default'),
});
export type GameChoice = z.infer<typeof GameChoice>;

export const NewMatch = GameChoice.extend({
  players: z.tuple([Id, Id]),
  coloursByLot: z
    .boolean()
    .optional()
    .describe(
      'A lot decides the order of `players`: for a challenge, when it is accepted. By default they sit as listed',
    ),
});
export type NewMatch = z.infer<typeof NewMatch>;

export const NewOneDeviceMatch = GameChoice.extend({ guest: Name.describe('What to call the second side') });
export type NewOneDeviceMatch = z.infer<typeof NewOneDeviceMatch>;

/**
 * Besides each game's own: `ready` (with a `seed` for the dice; it also accepts a challenge), `decline` (refuses or
 * withdraws a challenge), `concede` (gives up the whole match), `offer-takeback`, `accept-takeback`, `decline-takeback` and
 * `berserk`. With dice, `ready` may carry a `chain`, `roll` a `link`, and there are the actions `chain` and `link`.
 */
export const Action = z.looseObject({ type: Slug }).meta({ id: 'Action' });
export type Action = z.infer<typeof Action>;

export const ActionRequest = z.object({
  player: Id,
  version: z.int().min(0),
  action: Action,
  thinkMs: z
    .int()
    .min(0)
    .optional()
    .describe('How long the client has shown this turn; the rest, capped, is lag credit'),
});
export type ActionRequest = z.infer<typeof ActionRequest>;

export const MatchVersion = z
  .object({ id: Id, version: z.int().describe('Of the last event that the request recorded') })
  .meta({ id: 'MatchVersion' });
export type MatchVersion = z.infer<typeof MatchVersion>;

const MatchResult = z.object({
  winner: Id.nullable(),
  reason: z
    .string()
    .describe(
      "The game's own (such as points or checkmate), or conceded, time, reported (entered by an arbiter), " +
        'or one that counts in no table: declined, withdrawn, void, unfinished, forfeit, double-forfeit',
    ),
});

export const MatchSummary = z
  .object({
    id: Id,
    kind: z.string(),
    variant: z.string(),
    length: z.int(),
    origin: z.enum(['online', 'transcribed', 'imported', 'result-only']),
    oneDevice: z.boolean().describe('The first player moves both sides, and the match counts in no table'),
    status: z.enum(['playing', 'finished']),
    phase: z
      .enum(['challenge', 'waiting', 'play', 'over'])
      .describe(
        'A challenge awaits consent; waiting, readiness. Lists also call an untimed tournament game waiting until its first move',
      ),
    players: z.tuple([Id, Id]),
    people: z.tuple([Person, Person]),
    partners: z
      .tuple([Person.nullable(), Person.nullable()])
      .optional()
      .describe('In doubles: the second person of each side, who may act for it too'),
    challenger: Id.nullable(),
    coloursByLot: z.boolean().optional().describe('Of a challenge: a lot will decide the order of `players`'),
    toAct: Id.nullable(),
    score: Score.nullable(),
    games: z.int().describe('How many games there are to replay'),
    result: MatchResult.nullable(),
    tournament: z
      .object({
        id: Id,
        name: z.string(),
        fixture: z.string(),
        section: z.string(),
        round: z.int(),
        continuous: z.boolean().optional().describe('It has no rounds'),
      })
      .nullable(),
    event: z.string().nullable().describe('The Event tag of an imported file'),
    timeControl: TimeControl.nullable(),
    playedOn: PlayDate,
    updatedAt: Instant,
  })
  .meta({ id: 'MatchSummary' });
export type MatchSummary = z.infer<typeof MatchSummary>;

export const Step = z.object({ seat: Seat.nullable(), code: z.string(), params: Params, ply: z.int().optional() });
export type Step = z.infer<typeof Step>;

const Flags = z.tuple([z.boolean(), z.boolean()]).readonly();

export const Match = MatchSummary.extend({
  version: z.int(),
  position: z.string(),
  actions: z.array(Action).describe('All that `toAct` may do'),
  actionsBySeat: z.tuple([z.array(Action), z.array(Action)]),
  settings: z.record(z.string(), z.unknown()),
  view: z.unknown().describe("What the game's board draws"),
  steps: z.array(Step).describe('The move list of the current game'),
  dice: z
    .object({
      commitments: z.array(z.string()).describe('SHA-256 of each server seed; a restore adds one'),
      playerSeeds: z.tuple([z.string().nullable(), z.string().nullable()]),
      serverSeeds: z.array(z.string()).nullable().describe('Null until the match has ended'),
      links: DiceLinks.optional().describe('Only in a game with dice'),
    })
    .nullable()
    .describe('Null where the dice were physical, or the game has none'),
  ruling: z
    .object({ by: Person.nullable(), at: Instant, reason: z.string().nullable(), ownMatch: z.boolean() })
    .nullable()
    .describe('The latest result entered by an arbiter'),
  verdict: z
    .object({
      type: z.enum(['upheld', 'annulled']),
      by: Person.nullable(),
      at: Instant,
      reason: z.string().nullable(),
      ownMatch: z.boolean(),
    })
    .nullable()
    .describe('A ruling that gave no new result. Any later change of the result ends it'),
  sheet: z
    .object({
      by: Person.nullable(),
      at: Instant,
      reason: z.string().nullable().describe('Of a correction'),
      ownMatch: z.boolean(),
      contradictsResult: z.boolean(),
    })
    .nullable()
    .describe('The score sheet that the moves were typed in from. They are as reported, not proven'),
  takesSheet: z.boolean().describe('Whether an arbiter may type in or correct a score sheet'),
  clock: Clock.nullable(),
  takebacks: z
    .object({
      open: Flags.describe('Who has a move that can be taken back'),
      asked: Flags.describe('Who has asked in this position'),
      offer: Seat.nullable().describe('Whose request awaits an answer'),
    })
    .optional()
    .describe('Only in a friendly'),
  berserk: Flags.optional().describe('Who has gone berserk. Only in a match that allows it'),
  backToBack: z
    .boolean()
    .optional()
    .describe('Its players come straight to the board, and go back to their tournament for the next game'),
  repeated: z
    .array(z.int())
    .nullable()
    .describe('When the last game was drawn by repetition: the plies at which the position stood'),
  rematch: Id.nullable().describe('The latest rematch that a player asked for'),
  formats: z.array(z.string()).describe('What the match can be downloaded as'),
}).meta({ id: 'Match' });
export type Match = z.infer<typeof Match>;

export const MatchBoard = z
  .object({
    match: Match,
    rulesVersion: z.int(),
    facts: z
      .array(z.looseObject({ type: z.string() }))
      .nullable()
      .describe("The game's own events so far, with their data, through all games. Null unless the phase is play"),
  })
  .meta({ id: 'MatchBoard' });
export type MatchBoard = z.infer<typeof MatchBoard>;

const KnownDate = z
  .string()
  .refine(
    (date) => Day.safeParse(`${date}-01-01`.slice(0, 10)).success && [4, 7, 10].includes(date.length),
    'Give a date such as 2003-03-24, 2003-03 or 2003',
  );

export const MatchDate = z.object({
  playedOn: KnownDate.describe('A day, a month or a year'),
  reason: Note.optional().describe('Needed unless the match has no date, or this one only adds to it'),
  wholeTournament: z.boolean().optional().describe("Gives it to the tournament's other undated matches too"),
});
export type MatchDate = z.infer<typeof MatchDate>;

export const MatchFilter = z.object({
  status: z.enum(['playing', 'finished']).optional(),
  phase: MatchSummary.shape.phase.optional(),
  player: Id.optional(),
  opponent: Id.optional().describe('With `player`, for the matches between the two'),
  kind: Slug.optional(),
  variant: Slug.optional(),
  tournament: Id.optional(),
  practice: z.enum(['only', 'without']).optional().describe('Matches against the computer'),
  event: Name.optional().describe("Part of a tournament's name, or of the Event tag of an imported file"),
  from: KnownDate.optional().describe('A day, a month or a year. The whole of a match’s date must lie in the period'),
  to: KnownDate.optional(),
  result: z
    .enum(['won', 'lost', 'drawn', 'first', 'second', 'unfinished'])
    .optional()
    .describe('Won and lost need a `player`; first and second say which of the two players won'),
});
export type MatchFilter = z.infer<typeof MatchFilter>;

export const MatchQuery = MatchFilter.extend(PageQuery.shape);
export type MatchQuery = z.infer<typeof MatchQuery>;

export const PeopleQuery = z.object({ name: Name.describe('Any parts of a name, in any order') });
export type PeopleQuery = z.infer<typeof PeopleQuery>;

export const DownloadQuery = z.object({ format: Slug.optional() });
export type DownloadQuery = z.infer<typeof DownloadQuery>;

export const ClubTableQuery = z.object({ kind: Slug.optional() });
export type ClubTableQuery = z.infer<typeof ClubTableQuery>;

export const ClubTable = z.object({
  rows: z.array(
    z.object({
      player: Id,
      name: z.string().nullable(),
      rank: z.int(),
      played: z.int(),
      won: z.int(),
      drawn: z.int(),
      lost: z.int(),
    }),
  ),
});
export type ClubTable = z.infer<typeof ClubTable>;
