import { z } from 'zod';
import { Id, Name } from './common';
import { FederationDetails, FideId, FideSpeed, MemberDetails } from './people';

export const ListMonth = z.string().regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'must be a month such as 2026-10');

export const ListSpeed = z.enum(['combined', ...FideSpeed.options]);
export type ListSpeed = z.infer<typeof ListSpeed>;

export const RatingListUpload = z.object({
  filename: Name.default('list'),
  speed: FideSpeed.optional().describe('Of a list of one speed, where its name does not say'),
  month: ListMonth.optional().describe('Where neither the file nor its name says'),
});
export type RatingListUpload = z.infer<typeof RatingListUpload>;

export const FideList = z
  .object({
    id: Id,
    speed: ListSpeed,
    month: ListMonth.nullable().describe('Null until someone says it'),
    filename: z.string(),
    players: z.int(),
    loadedAt: z.string(),
  })
  .meta({ id: 'FideList' });
export type FideList = z.infer<typeof FideList>;

export const ListProgress = z.object({
  stage: z.enum(['receiving', 'reading', 'sorting', 'storing']),
  percent: z.int().describe('Of that stage'),
});
export type ListProgress = z.infer<typeof ListProgress>;

export const FideLists = z.object({
  items: z
    .array(FideList)
    .describe('Those in force. A list of one speed comes before the combined one, and overrules it'),
  loading: ListProgress.nullable(),
});
export type FideLists = z.infer<typeof FideLists>;

export const FideListChange = z.object({ month: ListMonth });
export type FideListChange = z.infer<typeof FideListChange>;

const BySpeed = z.object({ standard: z.int().nullable(), rapid: z.int().nullable(), blitz: z.int().nullable() });

export const ListedPlayer = z
  .object({
    id: FideId,
    name: z.string(),
    federation: FederationDetails.shape.federation,
    sex: FederationDetails.shape.sex,
    title: FederationDetails.shape.title,
    born: z.int().nullable().describe('The year'),
    ratings: BySpeed,
    k: BySpeed,
    otherTitles: z.array(z.string()).describe('As an arbiter, organiser or trainer'),
    inactive: z.boolean(),
  })
  .meta({ id: 'ListedPlayer' });
export type ListedPlayer = z.infer<typeof ListedPlayer>;

export const ListedPlayersQuery = z.object({
  q: z.string().max(200).describe('Beginnings of the words of a name, or an id'),
});
export type ListedPlayersQuery = z.infer<typeof ListedPlayersQuery>;

export const ListedPlayers = z.object({
  items: z.array(ListedPlayer).describe('Up to 20, the closest and then the strongest first'),
  more: z.boolean().describe('Others may fit too'),
});
export type ListedPlayers = z.infer<typeof ListedPlayers>;

const Mendable = FederationDetails.extend({ born: MemberDetails.shape.born });

export const FederationRecord = Mendable.extend({
  id: Id,
  name: z.string(),
  outsideId: z.string().nullable().describe('Of no stated source. It goes once it is given as the FIDE or national id'),
}).meta({ id: 'FederationRecord' });
export type FederationRecord = z.infer<typeof FederationRecord>;

export const FederationChanges = z.object({
  people: z
    .array(Mendable.partial().extend({ id: Id }))
    .max(2000)
    .describe('A field that is left out stays as it is; null clears it'),
});
export type FederationChanges = z.infer<typeof FederationChanges>;

const Shown = z.union([z.string(), z.number()]).nullable();
const Refreshed = z.object({ person: Id, name: z.string(), member: z.boolean() });

export const RefreshPreview = z.object({
  tag: z.string().describe('Of the lists that it was made from'),
  changes: z.array(
    Refreshed.extend({
      fields: z.array(
        z.object({
          field: z.enum(['standard', 'rapid', 'blitz', 'title', 'federation', 'sex', 'born', 'fideName']),
          from: Shown,
          to: Shown,
        }),
      ),
    }),
  ),
  unchanged: z.int(),
  absent: z
    .array(Refreshed.extend({ fideId: FideId }))
    .describe('Their id is not on the list, so they stay as they are'),
  offers: z
    .array(
      Refreshed.extend({
        born: z.string().nullable(),
        by: z.enum(['id-and-name', 'id', 'name', 'other-name']),
        listed: ListedPlayer,
      }),
    )
    .describe('Who a person may be on the list. `other-name` has the FIDE id, but the name does not fit'),
});
export type RefreshPreview = z.infer<typeof RefreshPreview>;

export const Refresh = z.object({
  tag: z.string().max(500).optional().describe("The preview's. If a list has changed since, nothing is done"),
  confirmed: z
    .array(z.object({ person: Id, fideId: FideId }))
    .max(5000)
    .default([])
    .describe('The offers that are right'),
});
export type Refresh = z.infer<typeof Refresh>;

export const RefreshReport = z.object({ changed: z.int() });
export type RefreshReport = z.infer<typeof RefreshReport>;
