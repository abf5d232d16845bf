import { z } from 'zod';
import { Id, Name, Note, Person } from './common';

const MOST_POOLS = 10;
const MOST_SHARES = 8;

const Stake = z.number().min(0.01).max(1_000_000).multipleOf(0.01);
const Shares = z
  .array(z.int().min(1).max(100))
  .min(1)
  .max(MOST_SHARES)
  .describe('Percentages by place among those who paid, which add up to 100');

export const PoolList = z.object({
  items: z
    .array(
      z.object({
        number: z.int().min(1).optional().describe('Of a pool that is there already, which keeps its payments'),
        label: Name,
        stake: Stake,
        shares: Shares.default([100]),
      }),
    )
    .max(MOST_POOLS, `must list at most ${MOST_POOLS} pools`),
  revision: z.int().min(0).optional().describe('As last seen, to get a conflict if another arbiter was first'),
  reason: Note.optional().describe('Needed after the draw, for anything but a new label'),
});
export type PoolList = z.input<typeof PoolList>;

export const Payment = z.object({
  paid: z.boolean(),
  reason: Note.optional().describe('Needed after the draw, except for a late entry or re-entry without a result'),
});
export type Payment = z.infer<typeof Payment>;

export const Pool = z
  .object({
    number: z.int(),
    label: z.string(),
    stake: z.number(),
    shares: Shares,
    paid: z.array(Person).describe('Entrants, so a re-entry pays again'),
    total: z.number(),
    payouts: z.array(
      z.object({
        player: Person,
        amount: z.number(),
        each: z.number().optional().describe('For each partner of a pair'),
      }),
    ),
  })
  .meta({ id: 'Pool' });
export type Pool = z.infer<typeof Pool>;

export const Pools = z.object({
  revision: z.int().describe('How often the list of pools has been saved'),
  closed: z.boolean().describe('The draw has been made'),
  final: z.boolean().describe('False while the payouts are only those of the standings so far'),
  open: z.array(Id).describe('The late entries and re-entries who may still pay without a reason'),
  items: z.array(Pool),
});
export type Pools = z.infer<typeof Pools>;
