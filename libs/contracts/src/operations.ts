import { z } from 'zod';

export const BackupFault = z.object({
  at: z.string(),
  cause: z.enum(['disk-full', 'no-folder', 'other', 'log-damaged']),
  position: z.int().optional().describe('The first damaged event'),
});
export type BackupFault = z.infer<typeof BackupFault>;

const Taken = z.object({ at: z.string(), position: z.int() });

export const BackupStatus = z
  .object({
    latest: Taken.nullable().describe('The fullest private archive, whether scheduled, downloaded or exported'),
    eventsSince: z.int().describe('Events that no backup holds yet'),
    everySeconds: z.number().nullable().describe('Null where the club takes no backups by itself'),
    fault: BackupFault.nullable().describe('Why the last scheduled backup failed'),
    elsewhere: Taken.nullable().describe("The latest one that is known to have left the club's disk"),
    copyDue: z.boolean().describe('None has left it, or none for a week in which the club has changed'),
  })
  .meta({ id: 'BackupStatus' });
export type BackupStatus = z.infer<typeof BackupStatus>;

export const DutyStatus = z.object({
  name: z.string().describe('A projection, a process manager, `timekeeper` or `relay`'),
  owner: z.string().nullable().describe('The worker that holds it'),
  lag: z.int().nullable().describe("Events behind the log's head"),
  fault: z.string().nullable().describe('Why it is halted'),
});
export type DutyStatus = z.infer<typeof DutyStatus>;

export const ClubStatus = z.object({
  position: z.int().describe("The log's head"),
  storage: z.enum(['embedded', 'server']),
  liveConnections: z.int().describe('On the node that answered'),
  duties: z.array(DutyStatus),
  backupDirectory: z.string().nullable(),
  damage: z
    .object({
      position: z.int().describe('The first damaged event'),
      wayBack: z
        .object({ backup: z.object({ at: z.string(), events: z.int() }).nullable(), commands: z.array(z.string()) })
        .nullable()
        .describe('How to restore the latest sound backup; null while that is being found'),
    })
    .nullable(),
});
export type ClubStatus = z.infer<typeof ClubStatus>;
