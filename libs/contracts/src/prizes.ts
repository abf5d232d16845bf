import { LIMITS } from '@scorebook/games-core';
import { z } from 'zod';
import { Id, Name, Person } from './common';

const MOST_PRIZES = 50;

export const Flight = z.enum(['main', 'consolation', 'last-chance']);
export type Flight = z.infer<typeof Flight>;

export const PrizeRule = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('place'), place: z.int().min(1).max(LIMITS.tournamentPlayers) }),
    z.object({ type: z.literal('rating'), under: z.int().min(2).max(9999).describe('For the best below this rating') }),
    z.object({ type: z.literal('flight'), section: Flight }),
    z.object({ type: z.literal('special'), player: Id.nullable().describe('Null until it is given') }),
  ])
  .meta({ id: 'PrizeRule' });
export type PrizeRule = z.infer<typeof PrizeRule>;

export const PrizeList = z.object({
  items: z
    .array(z.object({ label: Name, value: Name.nullish().describe('Such as "€50" or "A book"'), rule: PrizeRule }))
    .max(MOST_PRIZES, `must list at most ${MOST_PRIZES} prizes`)
    .describe('In order of worth: a player takes the first prize that they qualify for, and no other'),
  revision: z.int().min(0).optional().describe('As last seen, to get a conflict if another arbiter was first'),
});
export type PrizeList = z.infer<typeof PrizeList>;

export const Prize = z
  .object({
    label: z.string().nullable().describe('Null once the winner of a special prize has been erased'),
    value: z.string().nullable(),
    rule: PrizeRule,
    winners: z.array(Person.extend({ rank: z.int().nullable() })).describe('Several when the prize is shared'),
  })
  .meta({ id: 'Prize' });
export type Prize = z.infer<typeof Prize>;

export const Prizes = z.object({
  revision: z.int().describe('How often the list has been saved'),
  final: z.boolean().describe('False while the winners are only those of the standings so far'),
  items: z.array(Prize),
});
export type Prizes = z.infer<typeof Prizes>;
