import { z } from 'zod';
import { Day, Id, Note, Person, Score } from './common';
import { GameChoice, Match } from './matches';

const Outcome = z.object({
  players: z.tuple([Id, Id]).describe('In chess and draughts the first had the side that starts'),
  winner: Id.nullable().describe('Null for a draw'),
  score: Score.nullish().describe('In the order of `players`'),
});

export const NewResult = GameChoice.pick({ kind: true, variant: true, length: true }).extend({
  ...Outcome.shape,
  playedOn: Day.optional().describe(
    'Today by default. When it is given, a result that repeats an earlier one adds nothing',
  ),
  another: z.boolean().optional().describe('This is a further game, although it repeats an earlier result of that day'),
});
export type NewResult = z.infer<typeof NewResult>;

export const RecordedResult = Match.extend({
  entry: z
    .enum(['recorded', 'reported', 'confirmed', 'known'])
    .describe(
      'It counts; it awaits confirmation; it confirmed a report of the same; or the club had this game or report already',
    ),
});
export type RecordedResult = z.infer<typeof RecordedResult>;

export const ResultCorrection = Outcome.extend({
  playedOn: Day.optional().describe('Unchanged by default'),
  reason: Note.optional().describe('Needed unless it only adds a score'),
  version: z.int().min(0).optional().describe('Of the match as it was seen. A later change of its result gives 409'),
});
export type ResultCorrection = z.infer<typeof ResultCorrection>;

export const ReportAnswer = z.enum(['confirm', 'dispute', 'withdraw', 'reject']);
export type ReportAnswer = z.infer<typeof ReportAnswer>;

export const ReportAnswerRequest = z.object({ answer: ReportAnswer });
export type ReportAnswerRequest = z.infer<typeof ReportAnswerRequest>;

export const WaitingResult = z
  .object({
    id: Id.describe('Of its match'),
    kind: z.string(),
    variant: z.string(),
    length: z.int(),
    people: z.tuple([Person, Person]),
    reporter: Id,
    winner: Id.nullable(),
    score: Score.nullable(),
    playedOn: Day,
    disputed: z.boolean(),
    answers: z.array(ReportAnswer).describe('Those that the viewer may give'),
  })
  .meta({ id: 'WaitingResult' });
export type WaitingResult = z.infer<typeof WaitingResult>;

export const WaitingResults = z.object({ items: z.array(WaitingResult) });
export type WaitingResults = z.infer<typeof WaitingResults>;
