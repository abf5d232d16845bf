import { LANGUAGES, type Language } from '@scorebook/messages';
import { z } from 'zod';
import { Id, TimeZone } from './common';
import { SpeedQuery } from './ratings';
import { SeasonListKey } from './seasons';

const MOST_ORIGINS = 20;

const Look = z.object({
  language: z.enum(LANGUAGES).default('en'),
  timeZone: TimeZone.optional().describe("For the times of day. By default the club's"),
});

export const SiteQuery = Look.extend({
  tournament: Id.optional().describe('This tournament alone'),
  congress: Id.optional().describe('This event alone, with its sections'),
  confirm: z.literal('public').optional().describe('Needed where the club requires sign-in, since the files do not'),
}).refine(({ tournament, congress }) => !tournament || !congress, {
  path: ['tournament'],
  message: 'must not be given together with an event',
});
export type SiteQuery = z.infer<typeof SiteQuery>;

const EMBEDDED_TABLES = ['standings', 'pairings', 'crosstable', 'entries'] as const;
export type EmbeddedTable = (typeof EMBEDDED_TABLES)[number];

export const TournamentEmbedQuery = Look.extend({ table: z.enum(EMBEDDED_TABLES).default('standings') });
export type TournamentEmbedQuery = z.infer<typeof TournamentEmbedQuery>;

export const RatingEmbedQuery = Look.extend(SpeedQuery.shape);
export type RatingEmbedQuery = z.infer<typeof RatingEmbedQuery>;

export const SeasonEmbedQuery = Look.extend(SeasonListKey.shape);
export type SeasonEmbedQuery = z.infer<typeof SeasonEmbedQuery>;

export const EmbeddingSites = z.object({
  origins: z
    .array(z.string().trim().max(300))
    .max(MOST_ORIGINS, `must list at most ${MOST_ORIGINS} sites`)
    .describe('The sites that may show a table in a frame, such as https://www.example.org'),
});
export type EmbeddingSites = z.infer<typeof EmbeddingSites>;

// The rest is what the server and the thread that makes the pages say to each other.

export interface SiteLook {
  readonly language: Language;
  readonly timeZone?: string;
}

/** Each is an id or a whole name. With neither, the site is the whole club's. */
export interface SiteScope {
  readonly tournament?: string;
  readonly congress?: string;
}

export type EmbedSubject =
  | { readonly type: 'tournament'; readonly id: string; readonly table: EmbeddedTable }
  | ({ readonly type: 'ratings'; readonly kind: string; readonly variant: string } & SpeedQuery)
  | ({ readonly type: 'season'; readonly id: string } & SeasonListKey);

export type MakerTask =
  | { readonly type: 'site'; readonly look: SiteLook; readonly scope: SiteScope; readonly mostGames?: number }
  | { readonly type: 'embed'; readonly look: SiteLook; readonly subject: EmbedSubject; readonly style: string };

export type MakerRefusal = 'nothing-to-publish' | 'name-not-unique' | 'site-too-large';

export interface SiteFile {
  /** From the top of the site, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface VisitorAnswer {
  readonly status: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** The thread asks for an address of the API, or hands over a file. The reply has the same `id`. */
export type MakerCall = { readonly id: number } & ({ readonly address: string } | { readonly file: SiteFile });

export interface MakerReply {
  readonly id: number;
  readonly answer?: VisitorAnswer;
}
