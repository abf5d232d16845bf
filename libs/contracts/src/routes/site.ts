import { EmbeddingSites, RatingEmbedQuery, SeasonEmbedQuery, SiteQuery, TournamentEmbedQuery } from '../site';
import type { RouteTable } from './route';

export const SITE_ROUTES = {
  'GET /site/download': {
    access: 'arbiter',
    summary: 'The public pages of the club, an event or a tournament, as a zip of static files',
    query: SiteQuery,
    sends: 'file',
  },
  'GET /verifier': {
    access: 'reader',
    summary: 'One HTML file that checks a record from the disk, with no server',
    sends: 'file',
  },
  'GET /club/embedding': { access: 'arbiter', summary: 'The sites that may embed a table', returns: EmbeddingSites },
  'PUT /club/embedding': {
    access: 'admin',
    summary: 'Name the sites that may embed a table',
    body: EmbeddingSites,
    returns: EmbeddingSites,
  },
  'GET /tournaments/{id}/embed': {
    access: 'reader',
    summary: 'A table of a tournament, as a page for a frame',
    query: TournamentEmbedQuery,
    sends: 'text',
  },
  'GET /ratings/{kind}/{variant}/embed': {
    access: 'reader',
    summary: 'A leaderboard, as a page for a frame',
    query: RatingEmbedQuery,
    sends: 'text',
  },
  'GET /seasons/{id}/embed': {
    access: 'reader',
    summary: 'A list of a season, as a page for a frame',
    query: SeasonEmbedQuery,
    sends: 'text',
  },
} satisfies RouteTable;
