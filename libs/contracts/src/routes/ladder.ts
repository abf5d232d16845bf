import { ChallengeAnswer, Ladder, LadderPlace, LadderQuery, NewLadderChallenge, RungChange, StepUndo } from '../ladder';
import { Tournament } from '../tournaments';
import type { RouteTable } from './route';

export const LADDER_ROUTES = {
  'GET /tournaments/{id}/ladder': {
    access: 'reader',
    summary: "A ladder's rungs, open challenges and latest steps",
    query: LadderQuery,
    returns: Ladder,
    shared: true,
  },
  'GET /tournaments/{id}/ladder/{player}': {
    access: 'reader',
    summary: "A player's rung and path, and whom they may challenge",
    returns: LadderPlace,
    shared: true,
  },
  'POST /tournaments/{id}/ladder/{player}/entry': {
    access: 'player',
    summary: 'Join a ladder at the bottom, or come back to it (oneself, or as an arbiter)',
    returns: Tournament,
    minimal: 'none',
  },
  'PUT /tournaments/{id}/ladder/{player}/rung': {
    access: 'arbiter',
    summary: 'Move a player to another rung',
    body: RungChange,
    returns: Tournament,
    minimal: 'none',
  },
  'POST /tournaments/{id}/ladder-steps/{number}/undo': {
    access: 'arbiter',
    summary: "Take back a drop, or an arbiter's move",
    body: StepUndo,
    returns: Tournament,
    minimal: 'none',
  },
  'POST /tournaments/{id}/challenges': {
    access: 'player',
    summary: "Challenge a player on a ladder (oneself, or as an arbiter). An arbiter's challenge opens its fixture",
    body: NewLadderChallenge,
    returns: Tournament,
    minimal: 'none',
  },
  'POST /tournaments/{id}/challenges/{number}/answer': {
    access: 'player',
    summary: 'Accept, refuse or withdraw a challenge (own, or as an arbiter), or call it off as an arbiter',
    body: ChallengeAnswer,
    returns: Tournament,
    minimal: 'none',
  },
} satisfies RouteTable;
