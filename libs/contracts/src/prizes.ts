import { LIMITS } from '@scorebook/games-core';
import { z } from 'zod';
import { Id, Name, Person } from './common';

const MOST_PRIZES = 50;

export const Flight = z.enum(['main', 'consolation', 'last-chance']);
export type Flight = z.infer<typeof Flight>;

const Rating = z.int().min(2).max(9999);
const Age = z.int().min(1).max(120);
const Amount = z.number().positive().max(100_000_000).multipleOf(0.01);

export const PrizeRule = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('place'), place: z.int().min(1).max(LIMITS.tournamentPlayers) }),
    z.object({
      type: z.literal('rating'),
      from: Rating.optional(),
      under: Rating.describe('For the best below this rating'),
    }),
    z.object({
      type: z.literal('age'),
      from: Age.optional().describe("Reached within the tournament's year"),
      under: Age.optional().describe('On 1 January of that year'),
    }),
    z.object({ type: z.literal('sex'), sex: z.enum(['m', 'w']) }),
    z.object({ type: z.literal('club'), club: Name }),
    z.object({ type: z.literal('flight'), section: Flight }),
    z.object({ type: z.literal('special'), player: Id.nullable().describe('Null until it is given') }),
  ])
  .meta({ id: 'PrizeRule' });
export type PrizeRule = z.infer<typeof PrizeRule>;

export const MoneyTerms = z
  .object({
    currency: z.string().regex(/^[A-Z]{3}$/, 'must be a code of three capitals, such as EUR'),
    sharing: z
      .enum(['equal', 'hort', 'tie-break'])
      .describe('How players on equal points divide the money for their places'),
    whole: z.boolean().describe('Shares are rounded to whole amounts, and not to hundredths'),
  })
  .meta({ id: 'MoneyTerms' });
export type MoneyTerms = z.infer<typeof MoneyTerms>;

export const PrizeList = z.object({
  items: z
    .array(
      z.object({
        label: Name,
        amount: Amount.nullish(),
        value: Name.nullish().describe('In kind, such as "A book"'),
        rule: PrizeRule,
      }),
    )
    .max(MOST_PRIZES, `must list at most ${MOST_PRIZES} prizes`)
    .describe(
      'Those without an amount in order of worth: a player takes the first that they qualify for, and no other',
    ),
  money: MoneyTerms.partial({ sharing: true, whole: true })
    .nullish()
    .describe('Needed with any amount. Ties are shared equally by default'),
  revision: z.int().min(0).optional().describe('As last seen, to get a conflict if another arbiter was first'),
});
export type PrizeList = z.infer<typeof PrizeList>;

const Winner = Person.extend({ rank: z.int().nullable() });

export const Prize = z
  .object({
    label: z.string().nullable().describe('Null once the winner of a special prize has been erased'),
    amount: z.number().nullable(),
    value: z.string().nullable(),
    rule: PrizeRule,
    winners: z.array(Winner).describe('Several when the prize is shared'),
  })
  .meta({ id: 'Prize' });
export type Prize = z.infer<typeof Prize>;

export const PrizeShare = z
  .object({
    prizes: z.array(z.int()).describe('Indexes of the `items` that were put together'),
    among: z.int().describe('How many divide them'),
    amount: z.number().nullable().describe('Null for prizes in kind'),
    ownPlace: z.number().optional().describe("By Hort's system the amount is half of this, and half of an equal share"),
  })
  .meta({ id: 'PrizeShare' });
export type PrizeShare = z.infer<typeof PrizeShare>;

export const Payout = z
  .object({ winner: Winner, amount: z.number().nullable(), shares: z.array(PrizeShare) })
  .meta({ id: 'Payout' });
export type Payout = z.infer<typeof Payout>;

export const Prizes = z.object({
  revision: z.int().describe('How often the list has been saved'),
  final: z.boolean().describe('False while the winners are only those of the standings so far'),
  items: z.array(Prize),
  money: MoneyTerms.extend({ total: z.number(), paid: z.number().describe('The rest has no winner') }).nullable(),
  payouts: z.array(Payout).describe('What each winner gets and why, in order of rank'),
});
export type Prizes = z.infer<typeof Prizes>;
