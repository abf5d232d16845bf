import { ChangesQuery, LiveQuery } from '../live';
import type { RouteTable } from './route';

export const LIVE_ROUTES = {
  'GET /live': { access: 'reader', summary: 'Follow the log as server-sent events', query: LiveQuery, sends: 'stream' },
  'GET /live/changes': {
    access: 'reader',
    summary: 'Hear when topics change, and have views kept up to date, as server-sent events',
    query: ChangesQuery,
    sends: 'stream',
  },
} satisfies RouteTable;
