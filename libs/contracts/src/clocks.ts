import { z } from 'zod';
import { Id, Instant, Note, Seat } from './common';

const Seconds = z
  .int()
  .min(1)
  .max(24 * 60 * 60);
const Bonus = z.int().min(0).max(600);

export const TimeControl = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('increment'), seconds: Seconds.describe('For each game'), increment: Bonus.optional() }),
    z.object({
      type: z.literal('delay'),
      seconds: Seconds.optional().describe('A reserve for the whole match: by default 2 minutes a point, or 5 a game'),
      delay: Bonus.optional().describe('Seconds of each turn that are free: by default 12'),
    }),
    z.object({ type: z.literal('days'), days: z.int().min(1).max(30).describe('For each move') }),
  ])
  .meta({ id: 'TimeControl' });
export type TimeControl = z.infer<typeof TimeControl>;

export const Clock = z
  .object({
    remainingMs: z.tuple([z.int(), z.int()]).describe('As of `now`'),
    freeMs: z.int().describe('What is left of the delay or of the break before a game; it runs down first'),
    running: Seat.nullable().describe('Null also while paused'),
    paused: z
      .enum(['arbiter', 'outage'])
      .nullable()
      .describe('After an outage the players resume with `ready`; an arbiter can resume either'),
    away: z.tuple([z.boolean(), z.boolean()]).describe('Who has lost their connection'),
    now: Instant,
  })
  .meta({ id: 'Clock' });
export type Clock = z.infer<typeof Clock>;

export const ClockChange = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pause'), reason: Note.optional() }),
  z.object({ type: z.literal('resume') }),
  z.object({
    type: z.literal('add-time'),
    player: Id,
    seconds: z
      .int()
      .min(1)
      .max(30 * 24 * 60 * 60),
    reason: Note.optional(),
  }),
]);
export type ClockChange = z.infer<typeof ClockChange>;
