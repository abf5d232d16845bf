import { LIMITS } from '@scorebook/games-core';
import { z } from 'zod';
import { TimeControl } from './clocks';
import { Id, Instant, Name, Note, Person, Score, Slug } from './common';
import { FileQuery } from './imports';
import { GameChoice } from './matches';

export const NewTournament = z.object({
  name: Name,
  kind: Slug,
  variant: Slug.optional(),
  format: Slug,
  players: z
    .array(Id)
    .max(LIMITS.tournamentPlayers, `must list at most ${LIMITS.tournamentPlayers} players`)
    .describe('In seeding order'),
  length: z.int().min(1).optional().describe('Of every match, unless `lengths` says otherwise'),
  lengths: z.array(z.int().min(1)).max(50).optional().describe('By round, from the first'),
  draw: z.enum(['seeded', 'lot']).default('seeded'),
  options: GameChoice.shape.options,
  clock: GameChoice.shape.clock,
});
export type NewTournament = z.input<typeof NewTournament>;

export const Fixture = z
  .object({
    id: z.string(),
    round: z.int().describe('From 1'),
    board: z.int().describe("From 1, top to bottom; the winners of boards 2n-1 and 2n meet on the next round's n"),
    players: z.tuple([Id.nullable(), Id.nullable()]),
    status: z.enum(['waiting', 'open', 'done']),
    bye: z.boolean(),
    winner: Id.nullable(),
    matchId: Id.nullable(),
    length: z.int(),
    score: Score.nullable().describe('Final, or the running score of a match in play'),
    live: z.boolean().describe('Online play has begun and not ended'),
    source: z.enum(['online', 'table', 'file']).nullable().describe('Where the result came from'),
    ownResult: z.boolean().describe('Entered by an arbiter who played in it'),
    corrected: z.boolean(),
    drawn: z.array(Id).describe('Earlier matches that were drawn online, each replayed with the colours reversed'),
    dependents: z.array(z.string()).describe('Later fixtures, begun or done, that rest on this result'),
  })
  .meta({ id: 'Fixture' });
export type Fixture = z.infer<typeof Fixture>;

export const TournamentSummary = z
  .object({
    id: Id,
    name: z.string(),
    kind: z.string(),
    variant: z.string(),
    format: z.string(),
    status: z.enum(['draft', 'running', 'finished']),
    playerCount: z.int(),
    rounds: z.int(),
    winner: Person.nullable(),
    createdAt: Instant,
  })
  .meta({ id: 'TournamentSummary' });
export type TournamentSummary = z.infer<typeof TournamentSummary>;

export const Tournament = TournamentSummary.extend({
  draw: z.enum(['seeded', 'lot']),
  lengths: z.array(z.int()).describe('By round'),
  options: GameChoice.shape.options.unwrap(),
  clock: TimeControl.nullable(),
  entrants: z.array(Person).describe('In seeding order; after a lot, in the order drawn'),
  fixtures: z.array(Fixture).describe('Empty in a draft'),
}).meta({ id: 'Tournament' });
export type Tournament = z.infer<typeof Tournament>;

const Correction = z.object({
  reason: Note.optional().describe('Needed to change a result, or to overrule a match in play'),
  dependents: z
    .enum(['keep', 'void'])
    .default('keep')
    .describe('What a new winner does to later matches that were begun; those not begun are always redrawn'),
});

export const FixtureResult = Correction.extend({
  winner: Id.nullable(),
  score: Score.optional().describe("In the order of the fixture's players"),
});
export type FixtureResult = z.input<typeof FixtureResult>;

export const AttachQuery = FileQuery.extend(Correction.shape).extend({
  first: Id.optional().describe("Who the file's first player is, when its names do not tell"),
});
export type AttachQuery = z.input<typeof AttachQuery>;

export const StandingsQuery = z.object({ at: z.coerce.number().int().min(0).optional() });
export type StandingsQuery = z.infer<typeof StandingsQuery>;

export const Standings = z.object({
  position: z.int(),
  rows: z.array(
    z.object({
      player: Id,
      name: z.string().nullable(),
      rank: z.int(),
      points: z.number(),
      won: z.int(),
      lost: z.int(),
      round: z.int().describe('The furthest round reached'),
      out: z.boolean(),
    }),
  ),
});
export type Standings = z.infer<typeof Standings>;
