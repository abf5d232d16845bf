import { z } from 'zod';

export const LiveQuery = z.object({
  streams: z
    .string()
    .max(2000)
    .optional()
    .describe('Comma-separated: a stream such as `match:ID`, or a whole category such as `match`. All by default'),
  imports: z
    .enum(['all', 'last'])
    .optional()
    .describe('With `last`, imported matches that arrive together are told by their last event alone'),
  after: z.string().max(100).optional().describe('A cursor to resume from; the Last-Event-ID header overrides it'),
});
export type LiveQuery = z.infer<typeof LiveQuery>;

/**
 * The data of an unnamed server-sent event, whose id is its cursor, `epoch:position`. Three named events frame these:
 * `ready` once caught up, `reset` when the cursor is from another epoch, and `ping` every 15 seconds.
 */
export interface LiveEvent {
  readonly position: number;
  /** `match:ID`, `tournament:ID`, `member:ID` or `club:settings`. */
  readonly stream: string;
  readonly version: number;
  readonly type: string;
  readonly at: string;
  readonly actor: string;
  /** The player that an arbiter acted for. */
  readonly onBehalfOf?: string;
  readonly data: unknown;
}

export const Health = z.object({
  position: z.int().describe("The log's head"),
  epoch: z.string(),
  halted: z
    .array(z.string())
    .describe('Projections and process managers that are stuck on a fault, and `log` if that is damaged'),
  damage: z.object({ position: z.int(), message: z.string() }).optional().describe('Where the log is damaged'),
});
export type Health = z.infer<typeof Health>;
