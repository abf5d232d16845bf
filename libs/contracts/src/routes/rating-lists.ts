import {
  FederationChanges,
  FederationRecord,
  FideList,
  FideListChange,
  FideLists,
  ListedPlayers,
  ListedPlayersQuery,
  RatingListUpload,
  Refresh,
  RefreshPreview,
  RefreshReport,
} from '../rating-lists';
import type { RouteTable } from './route';

export const RATING_LIST_ROUTES = {
  'GET /rating-lists': {
    access: 'arbiter',
    summary: "FIDE's lists in force, and any load's progress",
    returns: FideLists,
  },
  'POST /rating-lists': {
    access: 'arbiter',
    summary: "Load one of FIDE's lists: TXT or XML, zipped or not",
    query: RatingListUpload,
    upload: true,
    streamed: true,
    returns: FideList,
    status: 201,
  },
  'PATCH /rating-lists/{id}': { access: 'arbiter', summary: "Say a list's month", body: FideListChange },
  'DELETE /rating-lists/{id}': { access: 'arbiter', summary: 'Remove a list' },
  'GET /rating-lists/players': {
    access: 'arbiter',
    summary: "Search FIDE's list by name or id",
    query: ListedPlayersQuery,
    returns: ListedPlayers,
  },
  'GET /rating-lists/refresh': {
    access: 'arbiter',
    summary: 'What a refresh from the list would change',
    returns: RefreshPreview,
  },
  'POST /rating-lists/refresh': {
    access: 'arbiter',
    summary: "Take everyone's FIDE ratings, titles and federations from the list",
    body: Refresh,
    returns: RefreshReport,
  },
  'GET /people/{id}/federation': {
    access: 'arbiter',
    summary: "A member's or guest's federation details",
    returns: FederationRecord,
  },
  'PATCH /federation-details': {
    access: 'arbiter',
    summary: 'Change the federation details of members and guests, all or none',
    body: FederationChanges,
  },
} satisfies RouteTable;
