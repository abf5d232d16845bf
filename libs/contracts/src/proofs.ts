import { z } from 'zod';

export const CheckpointQuery = z.object({
  stream: z
    .string()
    .regex(/^(match|tournament):[\w-]{1,64}$/, 'must be match:ID or tournament:ID')
    .optional()
    .describe("As of this stream's latest event, so that it stays the same while the rest of the log grows"),
});
export type CheckpointQuery = z.infer<typeof CheckpointQuery>;

export const Receipt = z
  .object({
    scorebook: z.literal('receipt'),
    format: z.int(),
    size: z.int().describe('How many events of the log it covers'),
    fingerprint: z.string().describe("The size and the start of the Merkle tree's root, to print or copy by hand"),
    checkpoint: z.string().describe('The size and the root as a signed note, in the C2SP checkpoint format'),
    key: z.string().describe("The club's public key"),
  })
  .meta({ id: 'Receipt' });
export type Receipt = z.infer<typeof Receipt>;

export const GrowthQuery = z.object({
  from: z.coerce.number().int().min(0).default(0).describe('The size of the log at the checkpoint that was kept'),
});
export type GrowthQuery = z.infer<typeof GrowthQuery>;

export const GrowthProof = z
  .object({
    receipt: Receipt,
    hashes: z
      .record(z.string(), z.string())
      .describe('The complete subtrees that make up the log, divided at `from` and at each restore, by START-END'),
    restores: z.array(z.string()).readonly().describe('Each restore that the club declares, as a signed note'),
  })
  .meta({ id: 'GrowthProof' });
export type GrowthProof = z.infer<typeof GrowthProof>;
