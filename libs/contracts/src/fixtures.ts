import { z } from 'zod';
import { Day, Id, Instant, Note, Score, PlayDate } from './common';
import { FileQuery } from './imports';
import { TeamMatch } from './teams';

export const Section = z.enum([
  'main',
  'third-place',
  'lower',
  'final',
  'consolation',
  'last-chance',
  'play-off',
  'board',
]);
export type Section = z.infer<typeof Section>;

export const ResultType = z.enum(['played', 'forfeit', 'double-forfeit']);
export type ResultType = z.infer<typeof ResultType>;

const Losers = z
  .array(Id)
  .max(2)
  .optional()
  .describe('Of a played game with no winner: who scores a loss. Both for 0–0, and one for ½–0');

const Feed = z.object({ fixture: z.string(), takes: z.enum(['winner', 'loser']) }).nullable();

const EarlierPlace = z.object({ group: z.string().optional(), place: z.int() }).nullable();

export const ResultReport = z.object({
  winner: Id.nullable().describe('Null for a draw'),
  score: Score.nullish().describe("In the order of the fixture's players"),
  playedOn: Day.nullish(),
  matchId: Id.optional().describe("The fixture's, as last seen, so that a report cannot land on a replay"),
});
export type ResultReport = z.infer<typeof ResultReport>;

export const DateProposal = z.object({ startsAt: Instant });
export type DateProposal = z.infer<typeof DateProposal>;

export const Fixture = z
  .object({
    id: z.string(),
    section: Section,
    stage: z.int().optional().describe("Its index in the tournament's `stages`. Left out for the first"),
    group: z.string().optional(),
    within: z.string().optional().describe('Of a board, whose players are persons: its team match'),
    teamMatch: TeamMatch.optional().describe('Once a fixture between teams is open. It has no `matchId`'),
    round: z.int().describe('From 1, within the section'),
    board: z.int().describe('From 1; in a bracket, from top to bottom'),
    table: z.int().nullable().describe('The table that it was called to, where tables are limited or fixed'),
    feeds: z.tuple([Feed, Feed]).describe('Where each side comes from, in a bracket'),
    places: z
      .tuple([EarlierPlace, EarlierPlace])
      .optional()
      .describe('Where its sides come from places in the stage before'),
    ifNeeded: z.boolean().describe('The reset of a final. It leaves the list if the unbeaten player wins'),
    players: z.tuple([Id.nullable(), Id.nullable()]).describe('White first'),
    status: z.enum(['waiting', 'open', 'done']),
    bye: z.boolean().describe('Done with one player or none'),
    cancelled: z
      .boolean()
      .describe('Not to be played, after a withdrawal from a round robin, an early finish or a cancellation'),
    winner: Id.nullable().describe('Also whoever advances from a drawn match'),
    result: z
      .object({
        type: ResultType,
        drawn: z.boolean(),
        losers: Losers,
        reversed: z.boolean().describe('Played with the colours the other way round'),
      })
      .nullable(),
    ratedAs: z
      .object({ type: ResultType, winner: Id.nullable(), losers: Losers })
      .nullable()
      .describe('A correction that counts for the rating report alone'),
    matchId: Id.nullable(),
    length: z.int(),
    score: Score.nullable().describe('Final, running, or as adjourned'),
    live: z.boolean().describe('Online play has begun and not ended'),
    adjourned: z.boolean(),
    deadline: Day.nullable(),
    overdue: z.boolean(),
    appointment: DateProposal.extend({ proposedBy: Id, agreed: z.boolean() })
      .nullable()
      .describe('When the players of a league match mean to meet'),
    reports: z
      .array(z.object({ player: Id, winner: Id.nullable(), score: Score.nullable(), playedOn: Day.nullable() }))
      .describe('From the players. One waits to be confirmed; two are a dispute'),
    source: z
      .enum(['online', 'table', 'players', 'file', 'withdrawal', 'rules', 'boards'])
      .nullable()
      .describe(
        'Where the result came from: `table` is an arbiter, `players` a confirmed report, and `rules` a refusal or a missed deadline',
      ),
    playedOn: PlayDate.describe('Where a day, a month or a year was given with the result'),
    ownResult: z.boolean().describe('Entered by an arbiter who played in it'),
    corrected: z.boolean(),
    kept: z.boolean().describe('It was corrected after later matches had begun, and those were kept as they were'),
    annulled: z
      .boolean()
      .describe('A player left the round robin before playing half of their games, so it does not count'),
    canUndo: z.boolean(),
    changed: z.boolean().describe('It came in when its round was amended'),
    revision: z.int().describe('Send it with a change, to get a conflict if another arbiter was first'),
    drawn: z.array(Id).describe('Earlier matches that were drawn, each replayed with the colours reversed'),
    dependents: z.array(z.string()).describe('Later fixtures, begun or done, that rest on this result'),
  })
  .meta({ id: 'Fixture' });
export type Fixture = z.infer<typeof Fixture>;

export const Correction = z.object({
  reason: Note.optional().describe('Needed to change a result, or to overrule a match in play'),
  dependents: z
    .enum(['keep', 'void'])
    .default('keep')
    .describe(
      'What a new winner, or a change in who goes up from a group, does to later matches, if any has begun. Otherwise they are redrawn',
    ),
  revision: z.coerce.number<number>().int().min(0).optional().describe("The fixture's, as last seen"),
});
export type Correction = z.input<typeof Correction>;

export const FixtureResult = Correction.extend({
  winner: Id.nullable().describe('Null for a draw or, with `forfeit`, for a double forfeit'),
  forfeit: z.boolean().optional(),
  losers: Losers,
  score: Score.optional().describe("In the order of the fixture's players"),
  reversed: z.boolean().optional().describe('The game was played with the colours the other way round'),
  playedOn: Day.optional().describe('Ratings go by it. A first result is dated today by default'),
});
export type FixtureResult = z.input<typeof FixtureResult>;

export const FixtureChange = z.object({
  adjourned: z.boolean().optional(),
  score: Score.optional().describe('At the adjournment'),
  deadline: Day.optional().describe('In a league'),
  revision: z.int().min(0).optional(),
});
export type FixtureChange = z.infer<typeof FixtureChange>;

export const AttachQuery = FileQuery.extend(Correction.shape).extend({
  first: Id.optional().describe("Who the file's first player is, when its names do not tell"),
});
export type AttachQuery = z.input<typeof AttachQuery>;
