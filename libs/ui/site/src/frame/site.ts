import type { RatingPool } from '@scorebook/contracts';
import { createContext, use } from 'react';

/** From the top of the site. They hold ids and never names, so a link outlasts a rename and an erasure leaves no trace. */
export const paths = {
  home: 'index.html',
  congress: (id: string): string => `events/${id}/index.html`,
  tournament: (id: string, page = 'index'): string => `tournaments/${id}/${page}.html`,
  record: (id: string): string => `tournaments/${id}/record.jsonl`,
  verifier: 'verify.html',
  ratings: ({ kind, variant, speed }: RatingPool): string =>
    `ratings/${[kind, variant, speed].filter(Boolean).join('-')}.html`,
  seasons: 'seasons/index.html',
  season: (id: string, list = 0): string => `seasons/${id}/${list === 0 ? 'index' : `list-${list + 1}`}.html`,
  games: (page = 1): string => `games/${page === 1 ? 'index' : `page-${page}`}.html`,
  game: (id: string): string => `games/${id}.html`,
};

/** What every page knows of the site that it is part of. */
export interface Site {
  /** Leads from this page to the top, so that the files work in any folder. */
  readonly root: string;
  readonly madeAt: Date;
  /** The ids of the events, tournaments and matches that have a page. Nothing else is linked to. */
  readonly pages: ReadonlySet<string>;
  readonly menu: readonly { readonly name: 'home' | 'ratings' | 'seasons' | 'games'; readonly path: string }[];
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('A static page must be rendered by a Renderer.');
  return site;
}
