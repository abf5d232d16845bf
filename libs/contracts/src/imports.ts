import { z } from 'zod';
import { Id, Name, Person, Score, Slug } from './common';
import { Finding, GameResult } from './replays';

export const FileQuery = z.object({
  filename: Name.default('upload'),
  variant: Slug.optional().describe('For draughts games that name none'),
});
export type FileQuery = z.infer<typeof FileQuery>;

export const ImportQuery = FileQuery.extend({
  ask: z.enum(['true', 'false']).optional().describe('If true, nothing is added while the file leaves a question open'),
  answers: z
    .string()
    .regex(/^([\w-]+:[\w -]+(,|$))*$/, 'must be like withdrawn:p3 p7,active:p5')
    .optional()
    .describe('Each choice with the ids of the questions that it answers, as in `withdrawn:p3 p7,active:p5`'),
});
export type ImportQuery = z.infer<typeof ImportQuery>;

/** From a question's id to one of its choices. */
export type ImportAnswers = Readonly<Record<string, string>>;

export function readAnswers(text = ''): Map<string, string> {
  return new Map(
    text.split(',').flatMap((group) => {
      const [choice = '', ids] = group.split(':');
      return ids?.split(' ').map((id) => [id, choice] as const) ?? [];
    }),
  );
}

export const ImportQuestion = z
  .object({
    id: z.string().describe('The same each time that the file is sent'),
    code: z.string().describe('rounds, lives, player-missing or player-place'),
    params: z.record(z.string(), z.union([z.string(), z.number()])),
    choices: z.array(z.string()),
    otherwise: z.string().describe('The choice that holds without an answer'),
  })
  .meta({ id: 'ImportQuestion' });
export type ImportQuestion = z.infer<typeof ImportQuestion>;

export const ImportedMatch = z.object({
  status: z.enum(['added', 'duplicate', 'refused']),
  matchId: Id.nullable().describe('The new match, or the one that it repeats'),
  problem: z.string().nullable().describe('Why it was refused'),
  kind: z.string(),
  variant: z.string(),
  length: z.int(),
  people: z.tuple([Person, Person]).nullable(),
  score: Score,
  games: z.array(
    z.object({
      game: z.int(),
      line: z.int(),
      legal: z.boolean(),
      plies: z.int(),
      result: GameResult.nullable(),
      findings: z.array(Finding),
    }),
  ),
});
export type ImportedMatch = z.infer<typeof ImportedMatch>;

export const ImportReport = z
  .object({
    filename: z.string(),
    added: z.int().describe('Matches, like the next two'),
    duplicates: z.int(),
    refused: z.int(),
    matches: z.array(ImportedMatch),
    questions: z.array(ImportQuestion).optional().describe('What the file leaves open, and no answer has settled'),
    tournament: z
      .object({
        status: z.enum([...ImportedMatch.shape.status.options, 'asking']).describe('It is `asking` only with `ask`'),
        id: Id.nullable(),
        name: z.string(),
        players: z.int(),
        members: z.int().describe('Of the players, those whose names were matched to members'),
        rounds: z.int().describe('The last round with any entry'),
        findings: z.array(Finding).describe('Faults by line, and what could not be imported'),
      })
      .optional()
      .describe('For a TRF file, which then counts as one in the totals'),
  })
  .meta({ id: 'ImportReport' });
export type ImportReport = z.infer<typeof ImportReport>;

/** With `Accept: application/x-ndjson` an import answers line by line: progress, then the report or a problem. */
export type ImportLine =
  | { readonly progress: { readonly bytes: number; readonly total: number } }
  | { readonly report: ImportReport }
  | { readonly problem: { readonly code: string; readonly detail: string } };
