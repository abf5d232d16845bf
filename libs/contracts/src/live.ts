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

/** What a page can follow. `docs/api.md` says when each changes. */
export type Topic =
  | 'club'
  | 'member'
  | 'import'
  | 'season'
  | 'history'
  | 'match'
  | 'tournament'
  | 'seats'
  | `${'match' | 'review' | 'tournament' | 'fixtures' | 'player' | 'turn' | 'slow-turn' | 'seat' | 'seats'}:${string}`;

/** A view that the server keeps up to date in the stream. Each also has a route. */
export type ViewName = 'overview' | 'notices' | 'tables' | `${'tables' | 'standing' | 'arena'}:${string}`;

export const ChangesQuery = z.object({
  topics: z.string().max(8000).default('').describe('Comma-separated, such as `tournament:ID,season`'),
  views: z.string().max(1000).default('').describe('Comma-separated, such as `overview,tables`'),
  browser: z.string().max(100).optional().describe('A random id. An older stream with the same one is ended'),
});
export type ChangesQuery = z.infer<typeof ChangesQuery>;

/** The first notice of a stream. */
export interface ReadyNotice {
  readonly type: 'ready';
  readonly epoch: string;
  readonly position: number;
  readonly viewer: string | null;
  /** For each topic that was asked for, a position after which it has not changed. */
  readonly topics: Readonly<Partial<Record<Topic, number>>>;
}

export interface ChangeNotice {
  readonly type: 'changed';
  readonly topic: Topic;
  readonly position: number;
  /** How many streams are told this, so that their pages can spread their requests. */
  readonly followers: number;
  /** Of `match:ID`. */
  readonly events?: readonly LiveEvent[];
}

/** A view's first notice has its `value`. Each later one has a jsondiffpatch `delta`, unless nothing differs. `notices` always comes whole. */
export interface ViewNotice {
  readonly type: 'view';
  readonly name: ViewName;
  readonly position: number;
  readonly value?: object;
  readonly delta?: object;
}

/** The data of an unnamed event of `GET /live/changes`. */
export type Notice = ReadyNotice | ChangeNotice | ViewNotice;

export const ViewPosition = z.object({ position: z.int().describe('It shows the log at least up to here') });
export type ViewPosition = z.infer<typeof ViewPosition>;

export const Health = z.object({
  position: z.int().describe("The log's head"),
  epoch: z.string(),
  halted: z
    .array(z.string())
    .describe('Projections and process managers that are stuck on a fault, and `log` if that is damaged'),
  damage: z.object({ position: z.int(), message: z.string() }).optional().describe('Where the log is damaged'),
});
export type Health = z.infer<typeof Health>;
