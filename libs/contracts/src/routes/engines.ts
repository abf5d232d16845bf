import {
  ComputerStatus,
  EngineLines,
  EngineLinesQuery,
  EnginePath,
  Engines,
  NewPractice,
  PracticeOffer,
} from '../engines';
import { Match } from '../matches';
import type { RouteTable } from './route';

export const ENGINE_ROUTES = {
  'GET /engine-lines': {
    access: 'player',
    summary: "An engine's best moves in a position, or its cube decision",
    query: EngineLinesQuery,
    returns: EngineLines,
  },
  'GET /engines': { access: 'admin', summary: 'Which engines this server has found', returns: Engines },
  'PUT /engines/{kind}': { access: 'admin', summary: "Say where a game's engine is", body: EnginePath },
  'GET /practice': { access: 'player', summary: 'The games that the computer can play', returns: PracticeOffer },
  'POST /practice': {
    access: 'player',
    summary: 'Start a match against the computer',
    body: NewPractice,
    returns: Match,
    status: 201,
  },
  'GET /practice/{id}': {
    access: 'player',
    summary: 'Whether anything keeps the computer from moving in one’s practice match',
    returns: ComputerStatus,
  },
} satisfies RouteTable;
