import {
  AwardUndo,
  LineUpChange,
  NewAward,
  NewPenalty,
  NewTeam,
  OwnLineUp,
  PlayersByBoard,
  TeamRulings,
} from '../teams';
import { Reasoned, Tournament } from '../tournaments';
import type { RouteTable } from './route';

export const TEAM_ROUTES = {
  'POST /tournaments/{id}/teams': {
    access: 'arbiter',
    summary: 'Enter a team, before the start or after it',
    body: NewTeam,
    returns: Tournament,
    minimal: 'none',
  },
  'PUT /tournaments/{id}/teams/{team}': {
    access: 'arbiter',
    summary: "Change a team's name, captain or squad",
    body: NewTeam,
    returns: Tournament,
    minimal: 'none',
  },
  'POST /tournaments/{id}/teams/{team}/penalties': {
    access: 'arbiter',
    summary: 'Take match points or game points from a team',
    body: NewPenalty,
    returns: Tournament,
    minimal: 'none',
  },
  'POST /tournaments/{id}/teams/{team}/penalties/{number}/undo': {
    access: 'arbiter',
    summary: 'Take back a penalty',
    body: Reasoned,
    returns: Tournament,
    minimal: 'none',
  },
  'GET /tournaments/{id}/fixtures/{fixture}/line-ups/{team}': {
    access: 'player',
    summary: "Read a team's line-up. Until both are in, only its captain and neutral arbiters may",
    returns: OwnLineUp,
  },
  'PUT /tournaments/{id}/fixtures/{fixture}/line-ups/{team}': {
    access: 'player',
    summary: "Give a team's line-up (as its captain, or an arbiter). The second one opens the boards",
    body: LineUpChange,
    returns: OwnLineUp,
  },
  'POST /tournaments/{id}/fixtures/{fixture}/awards': {
    access: 'arbiter',
    summary: 'Award a board of a team match, or the whole match. What was played stays rated',
    body: NewAward,
    returns: Tournament,
    minimal: 'none',
  },
  'POST /tournaments/{id}/fixtures/{fixture}/awards/undo': {
    access: 'arbiter',
    summary: "Take back a team match's latest award",
    body: AwardUndo,
    returns: Tournament,
    minimal: 'none',
  },
  'GET /tournaments/{id}/rulings': {
    access: 'reader',
    summary: 'The awards and penalties that stand in a team event',
    returns: TeamRulings,
  },
  'GET /tournaments/{id}/boards': {
    access: 'reader',
    summary: "A team event's players by board, with their own results",
    returns: PlayersByBoard,
    shared: true,
  },
} satisfies RouteTable;
