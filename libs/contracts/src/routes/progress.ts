import { Progress, TournamentReviews } from '../progress';
import type { RouteTable } from './route';

export const PROGRESS_ROUTES = {
  'GET /people/{id}/progress': {
    access: 'reader',
    summary: "A player's accuracy or PR in their reviewed matches",
    returns: Progress,
  },
  'GET /tournaments/{id}/reviews': {
    access: 'reader',
    summary: "How far a tournament's matches are reviewed, and its players ranked by them",
    returns: TournamentReviews,
  },
  'POST /tournaments/{id}/reviews': {
    access: 'arbiter',
    summary: 'Ask for a review of each of its finished matches that has moves and lacks one',
    returns: TournamentReviews,
    status: 202,
  },
  'DELETE /tournaments/{id}/reviews': {
    access: 'arbiter',
    summary: 'Call off the reviews that still wait. Those that are done stay',
  },
} satisfies RouteTable;
