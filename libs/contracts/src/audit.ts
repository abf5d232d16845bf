import { z } from 'zod';
import { Id, Instant, Note, PageQuery, pageOf, Params, Person, Seat, Slug, type Page } from './common';
import { DiceThrow } from './dice-links';

export const AuditEntry = z
  .object({
    position: z.int().describe('In the log. `GET audit/{position}` gives the event as it is stored'),
    type: z.string(),
    at: Instant,
    by: z.union([Person, z.enum(['system', 'admin-token'])]),
    onBehalfOf: Person.nullable(),
    params: Params.describe("The event's plain fields, and what its sentence needs from the events before it"),
    people: z.record(z.string(), Person).describe('By their part in it: first, second, player, winner or other'),
    reason: z.string().nullable().describe('Null where none was given, and after an erasure'),
    ownMatch: z.boolean().describe('An arbiter ruled on a match of their own'),
    reported: z.boolean().describe('It holds or announces moves and dice that were typed in or imported'),
    match: Id.nullable(),
    tournament: z.object({ id: Id, name: z.string().nullable() }).nullable(),
    fixture: z.object({ id: z.string(), section: z.string(), round: z.int() }).nullable(),
    season: z.object({ id: Id, name: z.string().nullable() }).nullable(),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof AuditEntry>;

export const AuditFilter = z.object({
  tournament: Id.optional(),
  fixture: Slug.optional().describe('With `tournament`, for one board'),
  player: Id.optional(),
  author: Id.optional().describe('A member, `system` or `admin-token`'),
});
export type AuditFilter = z.infer<typeof AuditFilter>;

export const AuditQuery = AuditFilter.extend(PageQuery.shape);
export type AuditQuery = z.infer<typeof AuditQuery>;

export const AuditPage = pageOf(AuditEntry);
export type AuditPage = Page<AuditEntry>;

export const LoggedEvent = z.object({
  position: z.int(),
  hash: z.string(),
  event: z.record(z.string(), z.unknown()),
});
export type LoggedEvent = z.infer<typeof LoggedEvent>;

export const MatchAuditEntry = AuditEntry.extend({
  command: z.string().describe('Shared by the events that one request wrote'),
  routine: z.boolean().describe('A move, a roll or a press of the clock'),
  place: z
    .object({ game: z.int(), step: z.int().nullable().describe("Null for the game's end") })
    .nullable()
    .describe('The frame of the replay; null where there is none, as for moves that a later record replaced'),
  clocksMs: z.tuple([z.int(), z.int()]).nullable().describe('Time left, after any increment and lag credit'),
  lagCreditMs: z.int().nullable(),
}).meta({ id: 'MatchAuditEntry' });
export type MatchAuditEntry = z.infer<typeof MatchAuditEntry>;

const Award = z.object({ type: z.literal('award'), winner: Id });
const OtherRuling = z.object({ type: z.enum(['uphold', 'draw', 'annul', 'undo']) });
const Grounds = {
  reason: Note,
  version: z.int().min(0).optional().describe("The match's, as last seen, to get a conflict if the result has changed"),
};

export const RulingChoice = z.discriminatedUnion('type', [Award, OtherRuling]);
export type RulingChoice = z.infer<typeof RulingChoice>;

export const RulingRequest = z.discriminatedUnion('type', [Award.extend(Grounds), OtherRuling.extend(Grounds)]);
export type RulingRequest = z.infer<typeof RulingRequest>;

export const MatchAudit = z.object({
  items: z.array(MatchAuditEntry).describe('Oldest first. Routine events are given for the chosen game alone'),
  rulings: z.array(RulingChoice).describe('Those that the caller may give now'),
});
export type MatchAudit = z.infer<typeof MatchAudit>;

const Dice = z.tuple([z.int(), z.int()]);

export const MatchDice = z.object({
  seeds: z
    .array(z.object({ commitment: z.string(), committedAt: Instant, seed: z.string().nullable() }))
    .describe("The server's, each null until the match has ended. Empty where the server rolled nothing"),
  playerSeeds: z.tuple([z.string().nullable(), z.string().nullable()]),
  rolls: z.array(
    z.object({
      n: z.int(),
      seed: z.int().describe('The index of the seed that was in force'),
      game: z.int(),
      seat: Seat.nullable().describe('Null for an opening roll'),
      dice: Dice,
      made: DiceThrow.nullable().describe('The links that went into it. Null for a roll on the seeds alone'),
    }),
  ),
  chains: z
    .array(z.object({ seat: Seat, commitment: z.string(), committedAt: Instant }))
    .describe("The players' hash chains, oldest first"),
});
export type MatchDice = z.infer<typeof MatchDice>;

export const RollCountsQuery = z.object({ player: Id.optional() });
export type RollCountsQuery = z.infer<typeof RollCountsQuery>;

export const RollCount = z.object({ dice: Dice.describe('The higher first'), count: z.int() });
export type RollCount = z.infer<typeof RollCount>;

export const RollCounts = z.object({
  server: z
    .array(RollCount)
    .describe('All 21 rolls. Opening rolls are left out, since none that is played is a double'),
  reported: z.array(RollCount).describe('The same for files and score sheets'),
});
export type RollCounts = z.infer<typeof RollCounts>;
