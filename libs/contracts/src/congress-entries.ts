import { z } from 'zod';
import { Id, Name, Person } from './common';
import { FederationDetails, MemberDetails, NameOrder } from './people';
import { RosterPreview, RosterProblem, RosterQuery } from './roster';
import { EntryStatus } from './tournaments';

const Misfit = z
  .enum(['rating-too-low', 'rating-too-high', 'unrated', 'too-young', 'too-old', 'age-unknown'])
  .describe('Why the limits of the section do not admit them');

export const CongressEntry = z
  .object({
    player: Person.describe('With the full name for an arbiter'),
    section: Id.describe('Its tournament'),
    rating: z.int().nullable(),
    title: FederationDetails.shape.title,
    status: EntryStatus,
    checkedIn: z.boolean().describe('After the start, false for someone who was not drawn'),
    fideId: z.string().optional().describe('For arbiters'),
    club: z.string().optional().describe('For arbiters'),
    misfit: Misfit.optional().describe('For arbiters, until the start'),
  })
  .meta({ id: 'CongressEntry' });
export type CongressEntry = z.infer<typeof CongressEntry>;

export const CongressEntries = z.object({
  items: z.array(CongressEntry).describe('By section, and then by rating'),
  open: z.array(Id).describe('The sections that the caller may enter now, the one that fits best first'),
});
export type CongressEntries = z.infer<typeof CongressEntries>;

const Placing = z.object({
  section: Id.optional().describe('By default the limits decide. An arbiter may choose against them'),
  rating: z.int().min(1).max(4000).optional().describe("By default the outside rating, or else the club's"),
});

export const NewCongressEntry = z.union([
  Placing.extend({ player: Id.describe('A member or a guest') }),
  Placing.extend({
    name: Name.describe('Matched with those whom the club knows. Anyone else becomes a guest'),
    details: FederationDetails.extend({ born: MemberDetails.shape.born, child: MemberDetails.shape.child })
      .partial()
      .default({}),
    names: NameOrder.optional().describe("Which part of the name a child's short one keeps"),
  }),
]);
export type NewCongressEntry = z.infer<typeof NewCongressEntry>;

export const PlacedEntry = z.object({ player: Person, section: Id });
export type PlacedEntry = z.infer<typeof PlacedEntry>;

export const SectionChoice = z.object({
  section: Placing.shape.section,
  from: Id.optional().describe('A section to leave. One that excludes the new section is left in any case'),
});
export type SectionChoice = z.infer<typeof SectionChoice>;

export const EntryRemoval = z.object({ section: Id });
export type EntryRemoval = z.infer<typeof EntryRemoval>;

export const RatingsRenewed = z.object({ changed: z.int() });
export type RatingsRenewed = z.infer<typeof RatingsRenewed>;

export const EntryFileQuery = RosterQuery.extend({
  same: RosterQuery.shape.same.describe('Whom some rows mean, as in 4:ID,9:guest'),
  sectionColumn: z.coerce.number<number>().int().min(0).optional().describe('From 1, or 0 for none'),
  placed: z
    .string()
    .regex(/^(\d+:\d+(,\d+:\d+)*)?$/, 'must be rows with their sections, as in 4:2,9:0')
    .optional()
    .describe('The section of some rows, from 1, as in 4:2. Section 0 leaves a row out'),
});
export type EntryFileQuery = z.infer<typeof EntryFileQuery>;

export const EntryReport = z.object({
  entered: z.int(),
  guests: z.int().describe('Of those entered, who were new to the club'),
  skipped: z.int().describe('Rows of those who are entered already, and rows that repeat an earlier one'),
  leftOut: z.int(),
  problems: z.array(RosterProblem),
});
export type EntryReport = z.infer<typeof EntryReport>;

export const EntryPreview = EntryReport.extend({
  ...RosterPreview.omit({ added: true, skipped: true, updated: true, refused: true, problems: true, rows: true }).shape,
  sectionColumn: z.int(),
  refusal: z.string().nullable().describe('Why the file would be refused as a whole'),
  rows: z.array(
    z.object({
      row: z.int(),
      status: z.enum(['new', 'entered', 'repeated', 'left-out']),
      name: z.string().describe('As the row has it'),
      who: z.enum(['member', 'guest', 'new-guest']),
      knownAs: z.string().nullable().describe("The club's name for them, where that differs"),
      near: z.array(z.object({ id: Id, name: z.string() })).describe('Those of a like name, whom `same` may choose'),
      fideId: z.string().nullable(),
      rating: z.int().nullable(),
      section: Id.nullable(),
      misfit: Misfit.nullable(),
    }),
  ),
}).meta({ id: 'EntryPreview' });
export type EntryPreview = z.infer<typeof EntryPreview>;
