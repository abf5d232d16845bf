import { LiveQuery } from '../live';
import type { RouteTable } from './route';

export const LIVE_ROUTES = {
  'GET /live': { access: 'reader', summary: 'Follow the log as server-sent events', query: LiveQuery, sends: 'stream' },
} satisfies RouteTable;
