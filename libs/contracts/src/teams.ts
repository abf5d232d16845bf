import { LIMITS } from '@scorebook/games-core';
import { z } from 'zod';
import { Id, Instant, Name, Note, Person } from './common';

const Points = z.number().min(0).max(999).multipleOf(0.1);
const Both = z.tuple([z.number(), z.number()]);
const Board = z.int().min(1).max(LIMITS.teamBoards);
const LineUp = z.array(Id.nullable()).max(LIMITS.teamBoards).describe('By board. Null leaves one empty');
const MatchPoints = z.object({ win: Points, draw: Points, loss: Points, pairingBye: Points });
const Dependents = z
  .enum(['keep', 'void'])
  .default('keep')
  .describe('What a new winner does to later matches that have their boards');

export const PrimaryScore = z.enum(['matchPoints', 'gamePoints']);

export const TeamPoints = z.object({ matchPoints: z.number(), gamePoints: z.number() });

export const TeamRules = z
  .object({
    boards: Board.describe('4 by default'),
    colours: z
      .string()
      .regex(/^[WB]+$/, 'must be a W or a B for each board')
      .max(LIMITS.teamBoards)
      .describe('On each board, of the team that is named first. WBWB… by default'),
    matchPoints: MatchPoints,
    byeGamePoints: Points.describe("Of a Swiss's pairing bye. By default a draw on every board"),
    colourPreferences: z.enum(['A', 'B', 'none']).describe("FIDE's type, in a Swiss"),
    coloursBySecondary: z.boolean().describe("The secondary score has a say in a Swiss's colours"),
  })
  .meta({ id: 'TeamRules' });
export type TeamRules = z.infer<typeof TeamRules>;

export const NewTeamRules = TeamRules.partial().extend({
  matchPoints: MatchPoints.partial({ pairingBye: true })
    .optional()
    .describe('2, 1 and 0 by default, and a draw for the pairing bye'),
});

export const NewTeam = z.object({
  id: Id.optional().describe('Of a team that the draft already has'),
  name: Name,
  captain: Id.nullish().describe('A member, who need not play'),
  squad: z
    .array(
      z.union([
        Id,
        z.object({
          name: Name.describe('Of a new guest'),
          rating: z.int().min(1).max(9999).nullish(),
          child: z.boolean().optional().describe('Shortens the public name'),
        }),
      ]),
    )
    .max(LIMITS.squadPlayers)
    .default([])
    .describe('In board order, with the reserves last'),
});
export type NewTeam = z.input<typeof NewTeam>;

export const Team = z
  .object({
    captain: Person.nullable(),
    squad: z.array(Person.extend({ rating: z.int().nullable() })),
    penalty: TeamPoints.optional().describe('All that is taken off its totals'),
  })
  .meta({ id: 'Team' });
export type Team = z.infer<typeof Team>;

const Losers = z.array(Id).max(2).describe('The teams that score a loss. None makes a board a draw');

export const TeamMatch = z
  .object({
    submitted: z.tuple([z.boolean(), z.boolean()]).describe('Whose line-up is in'),
    boards: z
      .array(
        z.object({
          fixture: z.string(),
          players: z.tuple([Id.nullable(), Id.nullable()]).describe('In the order of the teams'),
          colour: z.enum(['white', 'black']).describe("The first team's"),
          points: Both.nullable().describe('As they count for the match'),
          played: z.object({ points: Both, forfeit: z.boolean() }).nullable().describe("The board's own result"),
          awarded: z.boolean().describe("`points` is an arbiter's award"),
        }),
      )
      .describe('Empty until both line-ups are in'),
    unnumbered: z.boolean().describe('A file did not show the order of the boards'),
    gamePoints: Both.describe('So far'),
    matchPoints: Both.nullable(),
    defaulted: Losers.nullable().describe('Where the whole match was awarded'),
    awards: z.int().describe('How many stand'),
  })
  .meta({ id: 'TeamMatch' });
export type TeamMatch = z.infer<typeof TeamMatch>;

export const LineUpChange = z.object({
  players: LineUp,
  reason: Note.optional().describe('Needed once both line-ups are in'),
});
export type LineUpChange = z.infer<typeof LineUpChange>;

export const LineUpWarning = z.object({
  rule: z.enum(['board-order', 'other-team']),
  board: Board,
  player: Id,
  other: Id.describe('The team-mate on a higher board who stands below in the squad, or the other team'),
});
export type LineUpWarning = z.infer<typeof LineUpWarning>;

export const OwnLineUp = z.object({
  players: LineUp.nullable().describe('Null if none is in'),
  warnings: z.array(LineUpWarning),
});
export type OwnLineUp = z.infer<typeof OwnLineUp>;

const Seen = z.int().min(0).optional().describe("The match's, as last seen");

export const NewAward = z.object({
  board: Board.nullable().describe('Null for the whole match'),
  losers: Losers,
  reason: Note.describe('For officials, both captains and the players concerned'),
  dependents: Dependents,
  revision: Seen,
});
export type NewAward = z.input<typeof NewAward>;

export const AwardUndo = z.object({ reason: Note.optional(), dependents: Dependents, revision: Seen });
export type AwardUndo = z.input<typeof AwardUndo>;

export const NewPenalty = z.object({
  matchPoints: Points.default(0),
  gamePoints: Points.default(0),
  reason: Note.describe('For officials and the team'),
});
export type NewPenalty = z.input<typeof NewPenalty>;

const Ruled = z.object({ at: Instant, reason: z.string().nullable().describe('For officials and those concerned') });

export const TeamRulings = z.object({
  awards: z.array(
    Ruled.extend({ fixture: z.string(), board: Board.nullable(), losers: Losers, withdrawal: z.boolean() }),
  ),
  penalties: z.array(Ruled.extend({ team: Id, number: z.int(), ...TeamPoints.shape })),
});
export type TeamRulings = z.infer<typeof TeamRulings>;

export const PlayersByBoard = z.object({
  rows: z.array(
    z.object({
      player: Person,
      team: Person,
      board: Board.nullable().describe('The one that they played most often'),
      games: z.int(),
      points: z.number().describe('As played, whatever was awarded'),
      defaults: z.int().describe('Won without play. They are in neither `games` nor `points`'),
    }),
  ),
});
export type PlayersByBoard = z.infer<typeof PlayersByBoard>;
