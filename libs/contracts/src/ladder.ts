import { z } from 'zod';
import { Day, Id, Note, Person } from './common';

export const LadderChallenge = z
  .object({
    number: z.int(),
    challenger: Person,
    defender: Person,
    lastDay: Day.describe('The last on which it can be answered and played'),
    fixture: z.string().nullable().describe('Null while it waits for an answer'),
  })
  .meta({ id: 'LadderChallenge' });
export type LadderChallenge = z.infer<typeof LadderChallenge>;

export const LadderStep = z
  .object({
    step: z.int().describe('Its number in the ladder; 0 for the start'),
    day: Day,
    player: Person,
    cause: z
      .enum(['started', 'joined', 'left', 'won', 'drew', 'lost', 'unplayed', 'idleness', 'refusal', 'set', 'displaced'])
      .describe("`set` is an arbiter's move, and `displaced` one that another player's step caused"),
    from: z.int().nullable().describe('The rung before; null while off the ladder'),
    to: z.int().nullable(),
    other: Person.nullable().describe('The opponent, or the player whose step it was'),
    fixture: z.string().nullable(),
    forfeit: z.boolean(),
    undoable: z.boolean(),
  })
  .meta({ id: 'LadderStep' });
export type LadderStep = z.infer<typeof LadderStep>;

export const Rung = z
  .object({
    rung: z.int(),
    player: Person,
    rating: z.number().nullable(),
    away: z.boolean().describe('They keep the rung, take no part in challenges, and do not count towards reach'),
    won: z.int(),
    drawn: z.int(),
    lost: z.int(),
    idleOn: Day.nullable().describe('When they next drop, unless they play or challenge'),
  })
  .meta({ id: 'Rung' });
export type Rung = z.infer<typeof Rung>;

const Open = z.boolean().describe('It has started and not closed, so it takes challenges');

export const Ladder = z
  .object({
    open: Open,
    rungs: z.array(Rung).describe('From the top'),
    challenges: z.array(LadderChallenge).describe('Those that wait for an answer or a result'),
    latest: z.array(LadderStep).describe('The latest steps, the newest first'),
  })
  .meta({ id: 'Ladder' });
export type Ladder = z.infer<typeof Ladder>;

export const LadderPlace = z
  .object({
    open: Open,
    rungs: z.int().describe('How many the ladder has'),
    own: Rung.nullable().describe('Null for someone who is not on the ladder'),
    challenge: LadderChallenge.nullable(),
    reach: z
      .array(z.object({ rung: z.int(), player: Person, obstacle: z.enum(['busy', 'rematch']).nullable() }))
      .describe('Those within reach, from the top. One with an obstacle cannot be challenged now'),
    path: z.array(LadderStep).describe('The earliest first'),
  })
  .meta({ id: 'LadderPlace' });
export type LadderPlace = z.infer<typeof LadderPlace>;

export const LadderQuery = z.object({
  at: z.coerce.number<number>().int().min(0).optional().describe('As of this position in the log'),
});
export type LadderQuery = z.infer<typeof LadderQuery>;

export const NewLadderChallenge = z.object({
  players: z.tuple([Id, Id]).describe('The challenger, then the defender'),
  accepted: z
    .boolean()
    .optional()
    .describe('Both have agreed, so its fixture opens at once. The default for an arbiter who is neither of them'),
});
export type NewLadderChallenge = z.infer<typeof NewLadderChallenge>;

export const ChallengeAnswer = z.discriminatedUnion('answer', [
  z.object({
    answer: z.literal('accept'),
    movesFirst: z.boolean().optional().describe("The defender's choice, where the rules give one"),
  }),
  z.object({ answer: z.literal('refuse') }),
  z.object({ answer: z.literal('withdraw').describe('By the challenger, before it is accepted') }),
  z.object({ answer: z.literal('cancel').describe('By an arbiter, at no cost to either player'), reason: Note }),
]);
export type ChallengeAnswer = z.infer<typeof ChallengeAnswer>;

export const RungChange = z.object({ rung: z.int().min(1), reason: Note });
export type RungChange = z.infer<typeof RungChange>;

export const StepUndo = z.object({ reason: Note });
export type StepUndo = z.infer<typeof StepUndo>;
