import { Created } from '../common';
import { Congress, Congresses, CongressSetUp } from '../congresses';
import type { RouteTable } from './route';

export const CONGRESS_ROUTES = {
  'GET /congresses': { access: 'reader', summary: 'Events with sections', returns: Congresses },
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
} satisfies RouteTable;
