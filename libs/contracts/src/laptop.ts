import { z } from 'zod';
import { BackupFault } from './operations';

const Path = z
  .string()
  .min(1)
  .max(1000)
  .regex(/^[^\0]*$/, 'must be the path of a folder');

export const Laptop = z
  .object({
    open: z.boolean().describe('Other devices on the network may connect'),
    dataDirectory: z.string(),
    secondFolder: z
      .object({
        path: z.string(),
        sameDisk: z.boolean().describe("It is on the club's own disk"),
        latest: z.string().nullable().describe('The time of the latest backup there'),
        fault: BackupFault.shape.cause.nullable(),
      })
      .nullable(),
  })
  .meta({ id: 'Laptop' });
export type Laptop = z.infer<typeof Laptop>;

export const NetworkChoice = z.object({ open: z.boolean() });
export type NetworkChoice = z.infer<typeof NetworkChoice>;

export const FolderChoice = z.object({ path: Path.nullable().describe('Null to copy backups no more') });
export type FolderChoice = z.infer<typeof FolderChoice>;

export const FolderQuery = z.object({ path: Path.optional().describe('Without it, the drives and the home folder') });
export type FolderQuery = z.infer<typeof FolderQuery>;

export const Folders = z.object({
  parent: z.string().nullable(),
  items: z.array(z.object({ name: z.string(), path: z.string(), sameDisk: z.boolean() })),
});
export type Folders = z.infer<typeof Folders>;

export const KeptBackup = z.object({
  name: z.string(),
  at: z.string(),
  events: z.int(),
  folder: z.enum(['own', 'second']),
  current: z.boolean().describe('False for one from before a restore, or of another club'),
});
export type KeptBackup = z.infer<typeof KeptBackup>;

export const KeptBackups = z.object({ items: z.array(KeptBackup) });
export type KeptBackups = z.infer<typeof KeptBackups>;

export const BackupChoice = z.object({ name: z.string().max(200) });
export type BackupChoice = z.infer<typeof BackupChoice>;

export const RestoreState = z
  .discriminatedUnion('state', [
    z.object({ state: z.literal('none') }),
    z.object({ state: z.literal('running'), percent: z.int() }),
    z.object({ state: z.literal('done'), keptIn: z.string().nullable().describe('Where the replaced club is') }),
    z.object({ state: z.literal('failed'), cause: z.enum(['bad-backup', 'disk-full', 'other']), detail: z.string() }),
  ])
  .meta({ id: 'RestoreState' });
export type RestoreState = z.infer<typeof RestoreState>;
