import { Created } from '../common';
import {
  CongressEntries,
  EntryFileQuery,
  EntryPreview,
  EntryRemoval,
  EntryReport,
  NewCongressEntry,
  PlacedEntry,
  RatingsRenewed,
  SectionChoice,
} from '../congress-entries';
import { Congress, Congresses, CongressQuery, CongressSetUp } from '../congresses';
import type { RouteTable } from './route';

export const CONGRESS_ROUTES = {
  'GET /congresses': { access: 'reader', summary: 'Events with sections', query: CongressQuery, returns: Congresses },
  'POST /congresses': {
    access: 'arbiter',
    summary: 'Announce an event with its sections',
    body: CongressSetUp,
    returns: Created,
    status: 201,
  },
  'GET /congresses/{id}': { access: 'reader', summary: 'An event with its sections', returns: Congress },
  'PUT /congresses/{id}': {
    access: 'arbiter',
    summary: 'Replace the details and the list of sections of an event',
    body: CongressSetUp,
    returns: Congress,
  },
  'DELETE /congresses/{id}': { access: 'arbiter', summary: 'Dissolve an event. Its sections stay as lone tournaments' },

  'GET /congresses/{id}/entries': {
    access: 'reader',
    summary: 'The entries of every section',
    returns: CongressEntries,
  },
  'POST /congresses/{id}/entries': {
    access: 'arbiter',
    summary: 'Enter a member or a guest',
    body: NewCongressEntry,
    returns: PlacedEntry,
    status: 201,
  },
  'PUT /congresses/{id}/entries/{player}': {
    access: 'player',
    summary: 'Enter a section, or move to it before the start (oneself, or as an arbiter)',
    body: SectionChoice.default({}),
  },
  'DELETE /congresses/{id}/entries/{player}': {
    access: 'player',
    summary: 'Take an entry off the list before the start (own, or as an arbiter)',
    query: EntryRemoval,
  },
  'POST /congresses/{id}/ratings': {
    access: 'arbiter',
    summary: 'Give the entries their current outside ratings, in sections that have not started',
    returns: RatingsRenewed,
  },
  'POST /congresses/{id}/import/preview': {
    access: 'arbiter',
    summary: 'What a spreadsheet of entries would do',
    query: EntryFileQuery,
    upload: true,
    returns: EntryPreview,
  },
  'POST /congresses/{id}/import': {
    access: 'arbiter',
    summary: 'Take the entries of a CSV or xlsx file',
    query: EntryFileQuery,
    upload: true,
    returns: EntryReport,
  },
} satisfies RouteTable;
