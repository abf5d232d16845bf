import { Created } from '../common';
import { DateProposal, ResultReport } from '../fixtures';
import {
  AddressChoice,
  CardHolders,
  Cards,
  HallAddress,
  JoinApproval,
  JoinRequests,
  JoinStatus,
  JoinTicket,
  NewJoinRequest,
  Overview,
  OwnStanding,
  OwnTables,
  OwnTablesQuery,
  OwnTournaments,
} from '../hall';
import { LinkSignIn } from '../people';
import { AbsenceChange, NewRequest, Registration, Tournament } from '../tournaments';
import type { RouteTable } from './route';

export const HALL_ROUTES = {
  'GET /hall/address': { access: 'reader', summary: 'Where phones in the hall open the club', returns: HallAddress },
  'PUT /hall/address': { access: 'arbiter', summary: 'Choose the address that the hall is shown', body: AddressChoice },

  'POST /hall/join-requests': {
    access: 'open',
    summary: 'Ask to be let in',
    body: NewJoinRequest,
    returns: JoinTicket,
    status: 201,
  },
  'POST /hall/join-requests/withdrawal': { access: 'open', summary: "Take one's own request back", body: LinkSignIn },
  'POST /hall/join-requests/claim': {
    access: 'open',
    summary: 'Learn the answer to a request, and sign in if it was approved',
    body: LinkSignIn,
    returns: JoinStatus,
  },
  'GET /hall/join-requests': { access: 'arbiter', summary: 'Who is waiting to be let in', returns: JoinRequests },
  'POST /hall/join-requests/{id}/approval': {
    access: 'arbiter',
    summary: 'Let someone in, as a member or as a new one',
    body: JoinApproval,
    returns: Created,
  },
  'DELETE /hall/join-requests/{id}': { access: 'arbiter', summary: 'Decline a request' },
  'DELETE /hall/join-requests': { access: 'arbiter', summary: 'Decline everyone who is waiting' },
  'GET /hall/cards': { access: 'arbiter', summary: 'Who has a personal link', returns: CardHolders },
  'POST /hall/cards': {
    access: 'arbiter',
    summary: "Make new personal links for printing. Only an admin may make another arbiter's or admin's",
    body: CardHolders,
    returns: Cards,
    status: 201,
  },
  'GET /hall/tournaments': { access: 'player', summary: "The caller's own tournaments", returns: OwnTournaments },
  'GET /hall/tables': {
    access: 'player',
    summary: "The caller's own part of each of their tournaments",
    query: OwnTablesQuery,
    returns: OwnTables,
  },
  'GET /hall/overview': { access: 'reader', summary: 'What is on, and the latest results', returns: Overview },
  'GET /tournaments/{id}/own-standing': { access: 'player', summary: "The caller's own place", returns: OwnStanding },

  'PUT /tournaments/{id}/registrations/{player}': {
    access: 'player',
    summary: 'Register, check in or check out (oneself, or as an arbiter)',
    body: Registration.prefault({}),
    returns: Tournament,
    minimal: 'none',
  },
  'DELETE /tournaments/{id}/registrations/{player}': {
    access: 'player',
    summary: 'Cancel a registration (own, or as an arbiter)',
    returns: Tournament,
    minimal: 'none',
  },
  'POST /tournaments/{id}/entries/{player}/withdrawal': {
    access: 'player',
    summary: 'Withdraw (oneself, or as an arbiter)',
    returns: Tournament,
    minimal: 'none',
  },
  'PUT /tournaments/{id}/entries/{player}/absences/{round}': {
    access: 'player',
    summary: 'Excuse oneself from a coming round or, as an arbiter, set any absence',
    body: AbsenceChange,
    returns: Tournament,
    minimal: 'none',
  },
  'POST /tournaments/{id}/requests': {
    access: 'player',
    summary: 'Call the arbiter, or ask for a bye or to be entered',
    body: NewRequest,
    returns: Tournament,
    minimal: 'none',
  },
  'DELETE /tournaments/{id}/requests/{number}': {
    access: 'player',
    summary: 'Take a request back or, as an arbiter, answer a call or decline',
    returns: Tournament,
    minimal: 'none',
  },
  'PUT /tournaments/{id}/fixtures/{fixture}/report': {
    access: 'player',
    summary: "Report one's own result. It stands once the opponent reports the same",
    body: ResultReport,
    returns: Tournament,
    minimal: 'none',
  },
  'PUT /tournaments/{id}/fixtures/{fixture}/appointment': {
    access: 'player',
    summary: "Propose a time for a league match, or accept the opponent's by naming it",
    body: DateProposal,
    returns: Tournament,
    minimal: 'none',
  },
} satisfies RouteTable;
