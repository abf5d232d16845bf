import { z } from 'zod';

export const HallAddress = z
  .object({
    choices: z.array(z.string()).describe('Where other devices reach the club, the likeliest first. Empty on loopback'),
    chosen: z.string().nullable().describe('The one that an arbiter picked, while it is still among the choices'),
  })
  .meta({ id: 'HallAddress' });
export type HallAddress = z.infer<typeof HallAddress>;

export const AddressChoice = z.object({ address: z.string().max(200) });
export type AddressChoice = z.infer<typeof AddressChoice>;
