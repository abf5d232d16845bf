import { z } from 'zod';
import { Person } from './common';
import { MatchSummary } from './matches';

const Place = z.string().regex(/^[a-z\d]{1,4}$/, 'must be a square or a point, such as e4, 32 or bar0');

const Remarks = z.object({
  comment: z
    .string()
    .regex(/^(?:[^\p{Cc}\p{Cs}]|[\n\t])*$/u, 'must be printable text')
    .optional(),
  glyphs: z.array(z.int().min(1).max(255)).readonly().optional().describe('PGN numeric annotation glyphs'),
  arrows: z
    .array(z.object({ from: Place, to: Place, colour: z.enum(['green', 'red', 'blue', 'yellow']) }))
    .readonly()
    .optional(),
});

export const NoteTree = z
  .object({
    start: Remarks,
    moves: z
      .array(
        Remarks.extend({
          after: z.int().min(0).nullable().describe('The index of the move before it; null for a first move'),
          move: z.string().regex(/^[ -~]{1,200}$/, 'must be a move'),
        }),
      )
      .readonly()
      .describe("A tree from the game's start. Of the moves after the same one, the first is the main line"),
  })
  .meta({ id: 'NoteTree' });

export const OwnNotes = z.object({
  notes: NoteTree,
  shared: z.boolean().describe('Whether the other members may read them'),
  revision: z.int().min(0).describe('As it was last read; 0 where there were no notes'),
});
export type OwnNotes = z.infer<typeof OwnNotes>;

export const MatchNotes = z
  .object({
    own: z.array(OwnNotes.extend({ game: z.int() })),
    shared: z.array(z.object({ game: z.int(), author: Person, notes: NoteTree })),
  })
  .meta({ id: 'MatchNotes' });
export type MatchNotes = z.infer<typeof MatchNotes>;

export const SavedNotes = OwnNotes.pick({ revision: true });
export type SavedNotes = z.infer<typeof SavedNotes>;

export const NotedMatches = z.object({ items: z.array(MatchSummary), next: z.string().nullable() });
export type NotedMatches = z.infer<typeof NotedMatches>;
