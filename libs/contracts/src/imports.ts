import { z } from 'zod';
import { Id, Name, Person, Score, Slug } from './common';
import { Finding, GameResult } from './replays';

export const FileQuery = z.object({
  filename: Name.default('upload'),
  variant: Slug.optional().describe('For draughts games that name none'),
});
export type FileQuery = z.infer<typeof FileQuery>;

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
    tournament: z
      .object({
        status: ImportedMatch.shape.status,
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
