import { ExploredPosition, PositionQuery } from '../explorer';
import type { RouteTable } from './route';

export const EXPLORER_ROUTES = {
  'GET /positions': {
    access: 'reader',
    summary: "What was played from a position in the club's finished games",
    query: PositionQuery,
    returns: ExploredPosition,
  },
} satisfies RouteTable;
