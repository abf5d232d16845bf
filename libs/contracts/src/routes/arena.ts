import { ArenaPlaying, ArenaTable, ArenaTableQuery, OwnArena } from '../arena';
import type { RouteTable } from './route';

export const ARENA_ROUTES = {
  'GET /tournaments/{id}/arena': {
    access: 'reader',
    summary: "An arena's table, with what each game scored",
    query: ArenaTableQuery,
    returns: ArenaTable,
    shared: true,
  },
  'GET /tournaments/{id}/arena/own': { access: 'player', summary: "The caller's own row and game", returns: OwnArena },
  'PUT /tournaments/{id}/arena/own': {
    access: 'player',
    summary: 'Join an arena, pause or come back',
    body: ArenaPlaying,
  },
} satisfies RouteTable;
