import { ClockChange } from '../clocks';
import { ActionRequest, DownloadQuery, Match, MatchBoard, MatchVersion, NewMatch, NewOneDeviceMatch } from '../matches';
import { Replay, ReplayQuery } from '../replays';
import type { RouteTable } from './route';

export const PLAY_ROUTES = {
  'POST /matches': {
    access: 'player',
    summary: 'Challenge a member or, as an arbiter, pair two others',
    body: NewMatch,
    returns: Match,
    status: 201,
  },
  'POST /matches/one-device': {
    access: 'player',
    summary: 'Play both sides on one device',
    body: NewOneDeviceMatch,
    returns: Match,
    status: 201,
  },
  'GET /matches/{id}': { access: 'reader', summary: 'A match as it stands', returns: Match },
  'GET /matches/{id}/board': {
    access: 'reader',
    summary: 'A match, with what it takes to follow it by its live events',
    returns: MatchBoard,
  },
  'POST /matches/{id}/actions': {
    access: 'player',
    summary: 'Act in a match',
    body: ActionRequest,
    returns: Match,
    minimal: MatchVersion,
  },
  'POST /matches/{id}/rematch': {
    access: 'player',
    summary: 'Challenge the opponent again, or find their challenge',
    returns: Match,
  },
  'POST /matches/{id}/clock': {
    access: 'arbiter',
    summary: 'Pause, resume or add time',
    body: ClockChange,
    returns: Match,
  },
  'POST /matches/{id}/presence': {
    access: 'player',
    summary: 'Say, every three seconds, that one is at a timed match',
  },
  'GET /matches/{id}/replay': {
    access: 'reader',
    summary: 'Every position of one game',
    query: ReplayQuery,
    returns: Replay,
  },
  'GET /matches/{id}/download': {
    access: 'reader',
    summary: 'The match as a game file',
    query: DownloadQuery,
    sends: 'file',
  },
} satisfies RouteTable;
