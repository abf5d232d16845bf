import { z } from 'zod';
import { Day, Id, Name, Note } from './common';
import { NewTournament, TournamentSummary } from './tournaments';

const MOST = { sections: 20, rounds: 100, deputies: 10 };

export const ScheduledRound = z
  .object({
    day: Day,
    time: z.iso.time({ precision: -1 }).nullable().default(null).describe('On the clock of the hall, such as 09:30'),
  })
  .meta({ id: 'ScheduledRound' });
export type ScheduledRound = z.infer<typeof ScheduledRound>;

const Schedule = z.array(ScheduledRound).max(MOST.rounds).describe('From round 1');
const Rating = z.int().min(1).max(4000).nullable().default(null);
const Age = z.int().min(1).max(120).nullable().default(null);

export const SectionLimits = z
  .object({
    ratingFrom: Rating.describe('The lowest rating. It keeps the unrated out'),
    ratingUnder: Rating,
    ageFrom: Age.describe('Reached by the end of the year of the first day'),
    ageUnder: Age.describe('On 1 January of that year'),
  })
  .meta({ id: 'SectionLimits' });
export type SectionLimits = z.infer<typeof SectionLimits>;

const SectionTerms = z.object({
  limits: SectionLimits.prefault({}),
  timeControl: z
    .string()
    .max(80)
    .regex(
      /^([1-9]\d{0,2}\/[1-9]\d{0,4}(\+\d{1,3})?:)*[1-9]\d{0,4}(\+\d{1,3})?$/,
      'must be in seconds, such as 5400+30 or 40/6000+30:900+30',
    )
    .nullable()
    .default(null)
    .describe('Of the clocks in the hall, as record 222 of a TRF has it'),
  schedule: Schedule.nullable().default(null).describe('Null where it follows that of the event'),
});

export const Officials = z
  .object({
    chiefArbiter: Name.nullable().default(null),
    deputies: z.array(Name).max(MOST.deputies).default([]),
    organiser: Name.nullable().default(null),
  })
  .meta({ id: 'Officials' });
export type Officials = z.infer<typeof Officials>;

const Announcement = z.object({
  name: Name,
  venue: Name.nullable().default(null),
  city: Name.nullable().default(null),
  federation: z
    .string()
    .regex(/^[A-Z]{3}$/, 'must be three capital letters, such as ENG')
    .nullable()
    .default(null),
  firstDay: Day,
  lastDay: Day,
  officials: Officials.prefault({}),
  notes: Note.nullable().default(null).describe('For everyone, such as fees and directions'),
  schedule: Schedule.default([]),
  phoneEntries: z.boolean().default(true).describe('Whether players may enter themselves'),
  checkIn: z.boolean().default(false).describe('Whether an entry is drawn only after it has checked in'),
});

export const CongressSetUp = Announcement.extend({
  sections: z
    .array(
      SectionTerms.extend({
        tournament: z.union([Id, NewTournament]).describe('One that exists, in any state, or the set-up of a new one'),
      }),
    )
    .min(1, 'must list at least one section')
    .max(MOST.sections, `must list at most ${MOST.sections} sections`)
    .describe('In the order of their tables. One that is left out becomes a lone tournament'),
  revision: z.int().optional().describe('Of the event as it was read. A later change is then not overwritten'),
});
export type CongressSetUp = z.infer<typeof CongressSetUp>;
export type NewCongress = z.input<typeof CongressSetUp>;

export const CongressSection = SectionTerms.extend({
  tournament: TournamentSummary,
  tables: z.array(z.int()).describe('Its part of the hall. Until it starts, this follows the entries'),
}).meta({ id: 'CongressSection' });
export type CongressSection = z.infer<typeof CongressSection>;

/** What the screens call an event. In code that word belongs to the log. */
export const Congress = Announcement.extend({ id: Id, revision: z.int(), sections: z.array(CongressSection) }).meta({
  id: 'Congress',
});
export type Congress = z.infer<typeof Congress>;

export const CongressQuery = z.object({ from: Day.optional().describe('Leaves out those that ended before') });
export type CongressQuery = z.infer<typeof CongressQuery>;

export const Congresses = z.object({ items: z.array(Congress).describe('The latest first') });
export type Congresses = z.infer<typeof Congresses>;
