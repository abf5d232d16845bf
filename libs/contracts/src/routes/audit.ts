import {
  AuditPage,
  AuditQuery,
  LoggedEvent,
  MatchAudit,
  MatchDice,
  RollCounts,
  RollCountsQuery,
  RulingRequest,
} from '../audit';
import { Match } from '../matches';
import { CheckpointQuery, GrowthProof, GrowthQuery, Receipt } from '../proofs';
import { ReplayQuery } from '../replays';
import type { RouteTable } from './route';

export const AUDIT_ROUTES = {
  'GET /audit': {
    access: 'reader',
    summary: "The club's audit trail, newest first",
    query: AuditQuery,
    returns: AuditPage,
  },
  'GET /audit/{position}': { access: 'reader', summary: 'One event as it is stored', returns: LoggedEvent },
  'GET /matches/{id}/audit': {
    access: 'reader',
    summary: "A match's events, with their clocks and their places in the replay",
    query: ReplayQuery,
    returns: MatchAudit,
  },
  'POST /matches/{id}/rulings': {
    access: 'arbiter',
    summary: 'Uphold, award, draw or annul a match, or undo that',
    body: RulingRequest,
    returns: Match,
  },
  'GET /matches/{id}/dice': { access: 'reader', summary: "A match's seeds and rolls", returns: MatchDice },
  'GET /dice': {
    access: 'reader',
    summary: 'How often each roll has come up, in the club or for one player',
    query: RollCountsQuery,
    returns: RollCounts,
  },

  'GET /checkpoint': {
    access: 'reader',
    summary: 'A signed checkpoint of the log, to keep as a receipt',
    query: CheckpointQuery,
    returns: Receipt,
  },
  'GET /checkpoint/growth': {
    access: 'reader',
    summary: 'A new checkpoint, with the proof of which earlier log it continues',
    query: GrowthQuery,
    returns: GrowthProof,
  },
  'GET /matches/{id}/record': {
    access: 'reader',
    summary: "A match's verifiable record, as JSON Lines",
    sends: 'file',
  },
  'GET /tournaments/{id}/record': {
    access: 'reader',
    summary: 'The verifiable record of a tournament and its matches',
    sends: 'file',
  },
} satisfies RouteTable;
