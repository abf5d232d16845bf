import { LIMITS } from '@scorebook/games-core';
import { z } from 'zod';
import { Id, Instant, Name } from './common';
import { ViewPosition } from './live';
import { ClubTable, MatchSummary } from './matches';
import { GuestChange } from './people';
import { GroupTable } from './standings';
import { Tournament, TournamentSummary } from './tournaments';

export const HallAddress = z
  .object({
    choices: z.array(z.string()).describe('Where other devices reach the club, the likeliest first. Empty on loopback'),
    chosen: z.string().nullable().describe('The one that an arbiter picked, while it is still among the choices'),
  })
  .meta({ id: 'HallAddress' });
export type HallAddress = z.infer<typeof HallAddress>;

export const AddressChoice = z.object({ address: z.string().max(200) });
export type AddressChoice = z.infer<typeof AddressChoice>;

export const NewJoinRequest = z.object({
  name: Name,
  replaces: z.string().max(200).optional().describe('The token of an earlier request, which is withdrawn'),
});
export type NewJoinRequest = z.infer<typeof NewJoinRequest>;

const Code = z.string().describe('Shown on the phone and at the desk, so that the arbiter lets the right phone in');

export const JoinTicket = z.object({ token: z.string(), code: Code });
export type JoinTicket = z.infer<typeof JoinTicket>;

export const JoinStatus = z.object({ status: z.enum(['waiting', 'approved', 'declined', 'expired']) });
export type JoinStatus = z.infer<typeof JoinStatus>;

export const JoinRequest = z.object({ id: Id, name: z.string(), code: Code, at: Instant }).meta({ id: 'JoinRequest' });
export type JoinRequest = z.infer<typeof JoinRequest>;

export const JoinRequests = z.object({ items: z.array(JoinRequest).describe('Oldest first') });
export type JoinRequests = z.infer<typeof JoinRequests>;

export const JoinApproval = z.union([
  z.object({ member: Id }),
  GuestChange.partial().extend({ name: Name.describe('Of a new member') }),
]);
export type JoinApproval = z.infer<typeof JoinApproval>;

export const CardHolders = z.object({ members: z.array(Id).max(LIMITS.tournamentPlayers) });
export type CardHolders = z.infer<typeof CardHolders>;

export const Cards = z.object({
  items: z.array(z.object({ member: Id, path: z.string().describe("Append it to the hall's address") })),
});
export type Cards = z.infer<typeof Cards>;

export const OwnTournaments = z.object({
  items: z
    .array(z.object({ id: Id }))
    .describe('Those that the caller plays in, has just finished, or may register for'),
});
export type OwnTournaments = z.infer<typeof OwnTournaments>;

export const OwnTablesQuery = z.object({ tournament: Id.optional().describe('By default, all of the caller’s own') });
export type OwnTablesQuery = z.infer<typeof OwnTablesQuery>;

export const OwnTables = ViewPosition.extend({
  items: z
    .array(Tournament)
    .describe('The most pressing first, each cut down to the fixtures, opponents and requests of the caller'),
});
export type OwnTables = z.infer<typeof OwnTables>;

export const OwnStanding = ViewPosition.extend({
  ...GroupTable.pick({ group: true, advance: true }).partial().shape,
  rows: z
    .array(GroupTable.shape.rows.element.partial({ qualified: true }))
    .describe("The caller's row, if any, and one other if the place is shared"),
  count: z.int().describe('Of the rows of the whole table, which is a group’s until the next stage is drawn'),
});
export type OwnStanding = z.infer<typeof OwnStanding>;

export const Overview = ViewPosition.extend({
  blank: z.boolean().describe('The club has no match and no tournament yet'),
  tournaments: z.array(TournamentSummary).describe('Those that are running, the newest first'),
  playing: z
    .array(MatchSummary.omit({ toAct: true, updatedAt: true }))
    .describe('A few of the matches in play, without what each move changes'),
  results: z.array(MatchSummary).describe('The latest'),
  leaders: ClubTable.shape.rows.describe('The top of the club table'),
});
export type Overview = z.infer<typeof Overview>;
