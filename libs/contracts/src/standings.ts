import { SCORE_TERMS } from '@scorebook/formats-core';
import { z } from 'zod';
import { Id, Person } from './common';
import { Section } from './fixtures';
import { Flight } from './prizes';
import { TeamPoints } from './teams';
import { EntryStatus, TournamentFileQuery } from './tournaments';

export const StandingsQuery = z.object({
  at: z.coerce.number<number>().int().min(0).optional().describe('A position in the log'),
  round: z.coerce.number<number>().int().min(1).optional().describe('After this round'),
  as: z
    .enum(['corrected', 'published'])
    .default('corrected')
    .describe('With `round`: as it now stands, or as it stood then'),
});
export type StandingsQuery = z.input<typeof StandingsQuery>;

export const TournamentDownloadQuery = TournamentFileQuery.extend(StandingsQuery.shape);
export type TournamentDownloadQuery = z.infer<typeof TournamentDownloadQuery>;

export const Standing = z
  .object({
    player: Id,
    name: z.string().nullable(),
    rating: z.int().nullable().optional().describe('As entered in the tournament'),
    rank: z.int(),
    group: z.string().optional(),
    points: z.number(),
    team: TeamPoints.optional().describe('Both scores of a team, less its penalties. `points` is the primary one'),
    value: z.number().optional().describe('What the rank is worth, where scores come from that'),
    tiebreaks: z.record(z.string(), z.number().nullable()).describe('DE is the place within the tied group'),
    decidedBy: z.string().nullable().describe('The tie-break that decided the place, or play-off, or lot'),
    won: z.int(),
    drawn: z.int(),
    lost: z.int(),
    remaining: z.int().describe('Games that are scheduled and not decided; with `round`, those up to it'),
    section: Section,
    round: z.int().describe('The last that the player reached, within `section`'),
    out: z.boolean(),
    wonSection: z.boolean().describe('In a bracket: won the last match of `section`'),
    status: EntryStatus,
  })
  .meta({ id: 'Standing' });
export type Standing = z.infer<typeof Standing>;

const GroupRow = Standing.extend({ qualified: z.boolean().describe('False for all until the group is decided') });

export const GroupTable = z
  .object({
    group: z.string(),
    advance: z.int().describe('How many go up'),
    kept: z
      .boolean()
      .describe('The next stage stands as it was drawn, though a correction has changed who would go up'),
    rows: z.array(GroupRow).describe('Each rank is within the group'),
  })
  .meta({ id: 'GroupTable' });
export type GroupTable = z.infer<typeof GroupTable>;

export const TableQuery = StandingsQuery.extend({
  position: z
    .enum(['log', 'tournament'])
    .optional()
    .describe(
      "Whose latest position the answer names: by default the log's. With the tournament's, other play leaves the ETag alone",
    ),
});
export type TableQuery = z.input<typeof TableQuery>;

export const EditionQuery = StandingsQuery.pick({ at: true });
export type EditionQuery = z.infer<typeof EditionQuery>;

export const Standings = z.object({
  position: z.int(),
  tiebreaks: z.array(z.string()).describe('Those in force then, in order'),
  rows: z.array(Standing),
  groups: z.array(GroupTable).optional().describe('Where the first stage is played in groups'),
  flights: z
    .array(z.object({ section: Flight, player: Id.nullable(), name: z.string().nullable() }))
    .optional()
    .describe('Where a draw has several: each with its winner, once it has one'),
  annulled: z
    .array(Standing.pick({ player: true, name: true, status: true }))
    .describe('Who left a round robin before playing half of their games, and so has no row'),
});
export type Standings = z.infer<typeof Standings>;

export const Cell = z
  .object({
    type: z.enum(['game', 'forfeit', 'bye']),
    opponent: Id.nullable(),
    colour: z.enum(['white', 'black']).nullable(),
    outcome: z.enum(['win', 'draw', 'loss']).nullable().describe('Null for a bye and an unfinished game'),
    bye: z.enum(['pairing', 'full', 'half', 'zero']).nullable(),
    points: z.number().describe('Of a team, its game points'),
  })
  .meta({ id: 'Cell' });
export type Cell = z.infer<typeof Cell>;

const Rounds = z.array(Cell.nullable()).describe('Null where a round robin gives no game');

export const Crosstable = Standings.extend({
  byGame: z
    .literal(true)
    .optional()
    .describe("A list's games do not fit into rounds, so `rounds` has each player's in turn"),
  rows: z.array(Standing.extend({ rounds: Rounds })),
  groups: z.array(GroupTable.extend({ rows: z.array(GroupRow.extend({ rounds: Rounds })) })).optional(),
});
export type Crosstable = z.infer<typeof Crosstable>;

export const Working = z
  .object({
    tiebreak: z.string(),
    value: z.number().nullable(),
    method: z.enum(['sum', 'lowest-sum', 'mean', 'performance', 'encounter', 'sequence']),
    terms: z.array(
      z.object({
        round: z.int().nullable(),
        opponent: Id.nullable(),
        board: z.int().optional(),
        value: z.number(),
        times: z.number().optional().describe('Sonneborn-Berger: the points that the value is multiplied by'),
        dropped: z.boolean().optional(),
        note: z
          .enum(['adjusted-score', 'forfeit', 'bye', 'last-round-drawn', 'penalty', 'secondary-score', 'buchholz'])
          .optional(),
      }),
    ),
    performance: z.object({ mean: z.number(), share: z.number(), difference: z.number() }).optional(),
    sequence: z.array(z.number()).optional(),
    missing: z.enum(['no-games', 'unrated-players', 'not-tied', 'not-all-met']).optional(),
  })
  .meta({ id: 'Working' });
export type Working = z.infer<typeof Working>;

export const ScoreWorking = z
  .object({
    total: z.number(),
    terms: z.array(
      z.object({
        round: z.int().nullable(),
        kind: z.enum(SCORE_TERMS),
        opponent: Id.nullable(),
        share: z.string().describe('Such as 1/3'),
        value: z.number(),
        left: z.boolean().optional().describe('The opponent has left, and so has no value'),
        points: z.number(),
      }),
    ),
  })
  .meta({ id: 'ScoreWorking' });
export type ScoreWorking = z.infer<typeof ScoreWorking>;

export const Workings = z.object({
  items: z.array(Working),
  score: ScoreWorking.optional().describe('Where scores come from the values of ranks'),
});
export type Workings = z.infer<typeof Workings>;

export const Preview = z.object({
  changes: z
    .array(z.object({ player: Id, before: Standing.nullable(), after: Standing.nullable() }))
    .describe('Everyone whose place, points or tie-breaks would change'),
  group: z.object({ before: GroupTable, after: GroupTable }).optional().describe("The table of the fixture's group"),
  prizes: z
    .array(
      z.object({ prize: z.int().describe('Its index in the prize list'), before: z.array(Id), after: z.array(Id) }),
    )
    .describe('The prizes that would change hands'),
  prizeMoney: z
    .array(z.object({ player: Id, before: z.number(), after: z.number() }))
    .describe('Of everyone for whom it would change'),
  ratings: z
    .array(z.object({ player: Person, before: z.number().nullable(), after: z.number().nullable() }))
    .describe('What the match does to each rating, now and then. Null where it is unrated'),
  cleared: z.array(z.string()).describe('Fixtures that would be redrawn or voided'),
  kept: z.boolean().describe('Later matches would stand as they are'),
  ratingOnly: z.boolean().describe('It would change the rating report alone'),
});
export type Preview = z.infer<typeof Preview>;

export const PlacesByRound = z.object({
  rounds: z.int().describe('How many are complete. None in a bracket or a league, whose games keep to no rounds'),
  rows: z.array(
    z.object({
      player: Id,
      name: z.string().nullable(),
      places: z.array(z.int().nullable()).describe('After each round, with corrections'),
    }),
  ),
});
export type PlacesByRound = z.infer<typeof PlacesByRound>;

export const RoundScores = z.object({
  scores: z.record(Id, z.number()).describe('Before the round, with corrections. Empty in a bracket'),
});
export type RoundScores = z.infer<typeof RoundScores>;
