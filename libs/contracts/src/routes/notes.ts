import { PageQuery } from '../common';
import { MatchNotes, NotedMatches, OwnNotes, SavedNotes } from '../notes';
import type { RouteTable } from './route';

export const NOTE_ROUTES = {
  'GET /notes': {
    access: 'player',
    summary: 'The matches on which you have notes, the last changed first',
    query: PageQuery,
    returns: NotedMatches,
  },
  'GET /matches/{id}/notes': {
    access: 'player',
    summary: 'Your notes on a match, and those that others have shared',
    returns: MatchNotes,
  },
  'PUT /matches/{id}/games/{number}/notes': {
    access: 'player',
    summary: 'Replace your notes on a game. Empty notes delete them',
    body: OwnNotes,
    returns: SavedNotes,
  },
  'DELETE /matches/{id}/shared-notes/{player}': {
    access: 'arbiter',
    summary: "Make a member's shared notes on a match private again",
  },
  'GET /matches/{id}/notes/download': {
    access: 'player',
    summary: 'The match as a PGN, PDN or SGF file, with your notes and the shared ones',
    sends: 'file',
  },
} satisfies RouteTable;
