import { Review, ReviewQuery } from '../reviews';
import type { RouteTable } from './route';

export const ANALYSIS_ROUTES = {
  'GET /matches/{id}/review': {
    access: 'reader',
    summary: "An engine's review, or how it stands",
    query: ReviewQuery,
    returns: Review,
  },
  'POST /matches/{id}/review': {
    access: 'player',
    summary: 'Ask for a review of a finished match',
    returns: Review,
    status: 202,
  },
} satisfies RouteTable;
