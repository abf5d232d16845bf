import { z } from 'zod';
import { Id, Instant } from './common';
import { ViewPosition } from './live';
import { TableQuery } from './standings';

export const ArenaGame = z
  .object({
    matchId: Id,
    opponent: Id,
    outcome: z.enum(['win', 'draw', 'loss']),
    forfeit: z.boolean(),
    points: z.int(),
    doubled: z.boolean().describe('It followed two wins'),
    berserk: z.boolean(),
    bonus: z.boolean().describe('It gained the point for berserk'),
    withheld: z.enum(['short-draw', 'repeated-draw']).nullable().describe('Why a draw scored nothing'),
  })
  .meta({ id: 'ArenaGame' });
export type ArenaGame = z.infer<typeof ArenaGame>;

export const ArenaRow = z
  .object({
    player: Id,
    name: z.string().nullable(),
    rank: z.int(),
    points: z.int(),
    performance: z.number().nullable(),
    onStreak: z.boolean().describe('The next game counts double'),
    status: z.enum(['active', 'absent', 'withdrawn', 'disqualified']).describe('`absent` has paused'),
    matchId: Id.nullable().describe('Of the game under way'),
    games: z.array(ArenaGame).describe('Those that count, in the order of play'),
  })
  .meta({ id: 'ArenaRow' });
export type ArenaRow = z.infer<typeof ArenaRow>;

const ArenaTimes = z.object({
  endsAt: Instant.nullable().describe('When play stops, or stopped. Null before the start'),
  lastPairingAt: Instant.nullable(),
  over: z.boolean().describe('Games that are still under way do not count'),
  count: z.int().describe('Of the players'),
});

export const ArenaTableQuery = TableQuery.pick({ at: true }).extend({
  top: z.coerce.number<number>().int().min(1).max(100).optional().describe('So many rows. All by default'),
});
export type ArenaTableQuery = z.infer<typeof ArenaTableQuery>;

export const ArenaTable = ArenaTimes.extend({
  playing: z.int().describe('Games under way'),
  waiting: z.int().describe('Players who wait for a game'),
  rows: z.array(ArenaRow),
});
export type ArenaTable = z.infer<typeof ArenaTable>;

export const OwnArena = ArenaTimes.extend({
  ...ViewPosition.shape,
  row: ArenaRow.nullable().describe('Null until the caller has joined'),
});
export type OwnArena = z.infer<typeof OwnArena>;

export const ArenaPlaying = z.object({
  playing: z.boolean().describe('False pauses, or before the start leaves the list'),
});
export type ArenaPlaying = z.infer<typeof ArenaPlaying>;
