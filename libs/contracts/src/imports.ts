import { z } from 'zod';
import { Id, Instant, Name, Note, Params, Person, PlayDate, Score, Slug } from './common';
import { MatchSummary } from './matches';
import { Finding, GameResult } from './replays';
import { DateOrder } from './roster';

export const FileQuery = z.object({
  filename: Name.default('upload'),
  variant: Slug.optional().describe('For draughts games that name none, and for a table of results'),
  encoding: Slug.optional().describe('Such as windows-1250. By default it is worked out from the file'),
});
export type FileQuery = z.infer<typeof FileQuery>;

export const ResultField = z.enum([
  'date',
  'event',
  'round',
  'first',
  'second',
  'result',
  'firstScore',
  'secondScore',
  'winner',
  'loser',
  'length',
  'colour',
  'game',
  'ignored',
]);
export type ResultField = z.infer<typeof ResultField>;

export const ImportQuery = FileQuery.extend({
  kind: Slug.optional().describe('The game of a table of results'),
  dates: DateOrder.optional().describe('For dates that the file leaves ambiguous'),
  sheet: z.coerce.number<number>().int().min(1).optional(),
  headingRow: z.coerce.number<number>().int().min(0).optional().describe('0 for a table without headings'),
  columns: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(ResultField))
    .optional()
    .describe('What each column of a table holds, from the left'),
  choices: z.coerce
    .number<number>()
    .int()
    .min(0)
    .optional()
    .describe('The body begins with this many bytes of JSON, an `ImportChoices`, and the file follows them'),
});
export type ImportQuery = z.infer<typeof ImportQuery>;

export const MatchChoice = z
  .enum(['same', 'correct', 'another', 'skip'])
  .describe('It is the stored game; it is, and corrects it; it is another game; or it is left out');
export type MatchChoice = z.infer<typeof MatchChoice>;

/** What the person has answered to a preview. */
export const ImportChoices = z.object({
  people: z.record(z.string(), Id).optional().describe("By a person's `key`: a member's or guest's id, or `guest`"),
  games: z.record(z.string(), MatchChoice).optional().describe('By the place in `matches`, from 0'),
  answers: z.record(z.string(), z.string()).optional().describe("By a question's id"),
  reason: Note.optional().describe('Of the corrections'),
});
export type ImportChoices = z.infer<typeof ImportChoices>;

export const ImportQuestion = z
  .object({
    id: z.string().describe('The same each time that the file is sent'),
    code: z.string().describe('rounds, lives, player-missing, player-place, match-length, fill-down or headings'),
    params: Params,
    choices: z.array(z.string()),
    otherwise: z.string().describe('The choice that holds without an answer'),
  })
  .meta({ id: 'ImportQuestion' });
export type ImportQuestion = z.infer<typeof ImportQuestion>;

export const ImportedPerson = z
  .object({
    key: z.string().describe('The same each time that the file is sent'),
    name: z.string().describe('As the file writes it'),
    games: z.int(),
    status: z
      .enum(['member', 'guest', 'new-guest', 'near'])
      .describe('A `near` one is a guest unless one of the `candidates` is chosen'),
    person: Person.nullable().describe('The member, or the guest whom the club knows already'),
    by: z.enum(['id', 'name', 'remembered', 'chosen']).nullable(),
    candidates: z.array(Person.extend({ born: z.string().nullable() })),
    differs: z.enum(['id', 'born']).nullable().describe('Why a member of the same name is someone else'),
  })
  .meta({ id: 'ImportedPerson' });
export type ImportedPerson = z.infer<typeof ImportedPerson>;

export const IMPORT_STATUSES = [
  'added',
  'attached',
  'extended',
  'annotated',
  'corrected',
  'duplicate',
  'conflict',
  'unclear',
  'skipped',
  'refused',
] as const;

export const ImportedMatch = z.object({
  status: z
    .enum(IMPORT_STATUSES)
    .describe(
      'From `attached` to `corrected` it is joined to a stored match. A `conflict` has another result or other moves than the stored match, and an `unclear` one may be that match: both are left out until a choice is made',
    ),
  matchId: Id.nullable().describe('The new match, or the stored one. Null for a new one in a preview'),
  problem: z.string().nullable().describe('Why it is left out'),
  line: z.int().describe('Or the row of a table'),
  kind: z.string(),
  variant: z.string(),
  length: z.int(),
  people: z.tuple([Person, Person]).nullable(),
  playedOn: PlayDate,
  event: z.string().nullable(),
  round: z.string().nullable(),
  result: z.object({ winner: z.int().nullable().describe('The seat'), forfeit: z.boolean() }).nullable(),
  score: Score,
  stored: z
    .object({
      event: z.string().nullable(),
      round: z.string().nullable(),
      playedOn: PlayDate,
      result: z.object({ winner: z.int().nullable().describe("By the file's seats"), forfeit: z.boolean() }).nullable(),
      score: Score.nullable().describe("By the file's seats"),
      movesDiffer: z.boolean(),
      line: z.int().nullable().describe('Given where it is an earlier game of the same file'),
    })
    .nullable()
    .describe('The match that it is joined to, or may be'),
  choices: z.array(MatchChoice).describe('What may be chosen for it'),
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

export const ImportedTournament = z.object({
  status: z.enum(['added', 'duplicate', 'refused']),
  id: Id.nullable().describe('Null for a new one in a preview'),
  name: z.string(),
  players: z.int(),
  members: z.int().describe('Of the players, those who are members'),
  rounds: z.int().describe('The last round with any entry'),
  findings: z.array(Finding).describe('Faults by line, and what could not be imported'),
});
export type ImportedTournament = z.infer<typeof ImportedTournament>;

/** How the file was read. Each part that is given can be overridden by the query. */
export const ImportReading = z.object({
  format: z.string().describe('pgn, pdn, mat, sgf, xg, trf or table'),
  encoding: z
    .object({ name: z.string(), others: z.array(z.string()), affected: z.array(z.string()).describe('Some names') })
    .optional(),
  dates: z
    .object({ order: DateOrder.nullable().describe('Null while it is open'), example: z.string() })
    .optional()
    .describe('Given where some dates depend on the order of day and month'),
  table: z
    .object({
      kind: z.string().nullable().describe('Null until it is given'),
      sheets: z.array(z.string()),
      sheet: z.int(),
      headingRow: z.int(),
      columns: z.array(z.object({ letter: z.string(), heading: z.string(), example: z.string(), field: ResultField })),
    })
    .optional(),
});
export type ImportReading = z.infer<typeof ImportReading>;

/** What an import did or, from the preview, would do. */
export const ImportReport = z
  .object({
    id: Id.nullable().describe('For the undo. Null in a preview, and where nothing changed'),
    filename: z.string(),
    added: z.int().describe('Matches, like the next four. A TRF file counts as one'),
    joined: z.int().describe('Attached, extended, annotated or corrected'),
    duplicates: z.int(),
    undecided: z.int().describe('Left out until a choice is made'),
    refused: z.int(),
    reading: ImportReading,
    people: z.array(ImportedPerson),
    matches: z.array(ImportedMatch),
    tournaments: z.array(ImportedTournament),
    tournament: ImportedTournament.optional().describe('That of a TRF file'),
    questions: z.array(ImportQuestion).describe('What the file leaves open, and no answer has settled'),
    problems: z.array(Finding).describe('Of the whole file, and of rows that could not be used'),
  })
  .meta({ id: 'ImportReport' });
export type ImportReport = z.infer<typeof ImportReport>;

export interface ImportProgress {
  /** Of the file. In the second stage they stand for its share of the games. */
  readonly bytes: number;
  readonly total: number;
  readonly stage: 'reading' | 'saving';
}

/** With `Accept: application/x-ndjson` an import answers line by line: progress, then the report or a problem. */
export type ImportLine =
  | { readonly progress: ImportProgress }
  | { readonly report: ImportReport }
  | { readonly problem: { readonly code: string; readonly detail: string } };

export const PastImport = z
  .object({
    id: Id,
    filename: z.string().nullable().describe('Null once one of its players is erased'),
    at: Instant,
    by: Person.nullable(),
    added: z.int().describe('Matches outside its tournaments'),
    joined: z.int(),
    tournaments: z.int(),
    undone: z.boolean(),
  })
  .meta({ id: 'PastImport' });
export type PastImport = z.infer<typeof PastImport>;

export const UndoReport = z.object({
  removed: z.int().describe('Matches and tournaments that the import had added'),
  restored: z.int().describe('Matches that it had changed'),
});
export type UndoReport = z.infer<typeof UndoReport>;

export const Double = z
  .object({
    keep: MatchSummary,
    drop: MatchSummary,
    resultsDiffer: z.boolean().describe('The result of `keep` stands'),
  })
  .meta({ id: 'Double' });
export type Double = z.infer<typeof Double>;

export const Doubles = z.object({ items: z.array(Double).describe('Up to 200'), total: z.int() });
export type Doubles = z.infer<typeof Doubles>;

export const DoublesDecision = z.object({
  items: z
    .array(z.object({ keep: Id, drop: Id, same: z.boolean().describe('False keeps both, and stops offering them') }))
    .min(1)
    .max(200),
});
export type DoublesDecision = z.infer<typeof DoublesDecision>;
