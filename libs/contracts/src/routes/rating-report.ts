import { FideRatingsRequest, RatingReport, ReportFileQuery } from '../rating-report';
import type { RouteTable } from './route';

export const RATING_REPORT_ROUTES = {
  'GET /tournaments/{id}/rating-report': {
    access: 'arbiter',
    summary: "The checklist of the rating report, and each player's performance",
    returns: RatingReport,
  },
  'GET /tournaments/{id}/rating-report/download': {
    access: 'arbiter',
    summary: 'The TRF for the rating officer',
    query: ReportFileQuery,
    sends: 'file',
  },
  'POST /tournaments/{id}/fide-ratings': {
    access: 'arbiter',
    summary: "Take today's FIDE ratings: before the start to seed by them, and afterwards for the report",
    body: FideRatingsRequest,
  },
} satisfies RouteTable;
