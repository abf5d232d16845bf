import { z } from 'zod';
import { Instant, Seat } from './common';

function bySeat<Value extends z.ZodType>(value: Value): z.ZodReadonly<z.ZodTuple<[Value, Value], null>> {
  return z.tuple([value, value]).readonly();
}

const Part = z.object({
  link: z.string(),
  chain: z.string().describe('The commitment of its chain'),
  index: z.int().describe('Its place in that chain, from 1'),
  ahead: z.boolean().describe('Released before the roll was asked for'),
});

export const DiceThrow = z
  .object({
    from: z.int().describe('The number of its first roll. An opening roll that ties is repeated on the same links'),
    askedAt: z.int().describe('The version at which it was asked for'),
    madeAt: z.int(),
    parts: bySeat(Part.nullable()),
    without: z.array(Seat).readonly().describe('Who had a chain, and gave no link'),
  })
  .meta({ id: 'DiceThrow' });

export const DiceLinks = z
  .object({
    chains: bySeat(z.object({ commitment: z.string(), last: z.string(), used: z.int() }).nullable()),
    held: bySeat(Part.nullable()).describe('The links that have come for the next roll'),
    barred: bySeat(z.boolean()).describe('Who can no longer add a link to the next roll'),
    wait: z
      .object({ seat: Seat.nullable().describe('Null for an opening roll'), version: z.int(), at: Instant })
      .nullable()
      .describe('A roll that has been asked for, and waits for a link'),
    next: z.int().describe('The number of the next roll'),
    rolled: z.string().nullable().describe('The dice of the roll before `next`'),
    latest: DiceThrow.nullable(),
    changedAt: z.int().describe('The version at which a chain or the server’s seed was last replaced'),
  })
  .meta({ id: 'DiceLinks' });
