import type { z } from 'zod';
import { ANALYSIS_ROUTES } from './analysis';
import { ARENA_ROUTES } from './arena';
import { AUDIT_ROUTES } from './audit';
import { CONGRESS_ROUTES } from './congresses';
import { ENGINE_ROUTES } from './engines';
import { EXPLORER_ROUTES } from './explorer';
import { HALL_ROUTES } from './hall';
import { LADDER_ROUTES } from './ladder';
import { LAPTOP_ROUTES } from './laptop';
import { LIVE_ROUTES } from './live';
import { NOTE_ROUTES } from './notes';
import { NOTICE_ROUTES } from './notices';
import { OPERATION_ROUTES } from './operations';
import { PEOPLE_ROUTES } from './people';
import { PLAY_ROUTES } from './play';
import { PROGRESS_ROUTES } from './progress';
import { RATING_LIST_ROUTES } from './rating-lists';
import { RATING_REPORT_ROUTES } from './rating-report';
import { RATING_ROUTES } from './ratings';
import { RECORD_ROUTES } from './records';
import type { ParameterNames, PathParameters } from './route';
import { SITE_ROUTES } from './site';
import { TEAM_ROUTES } from './teams';
import { TOURNAMENT_ROUTES } from './tournaments';

export * from './route';

/** The whole API. The server's handlers and the web app's calls are both checked against it. */
export const ROUTES = {
  ...ANALYSIS_ROUTES,
  ...ARENA_ROUTES,
  ...AUDIT_ROUTES,
  ...CONGRESS_ROUTES,
  ...ENGINE_ROUTES,
  ...EXPLORER_ROUTES,
  ...HALL_ROUTES,
  ...LADDER_ROUTES,
  ...LAPTOP_ROUTES,
  ...LIVE_ROUTES,
  ...NOTE_ROUTES,
  ...NOTICE_ROUTES,
  ...OPERATION_ROUTES,
  ...PEOPLE_ROUTES,
  ...PLAY_ROUTES,
  ...PROGRESS_ROUTES,
  ...RATING_LIST_ROUTES,
  ...RATING_REPORT_ROUTES,
  ...RATING_ROUTES,
  ...RECORD_ROUTES,
  ...SITE_ROUTES,
  ...TEAM_ROUTES,
  ...TOURNAMENT_ROUTES,
};

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

export type PathOf<Name extends RouteName> = Pick<PathParameters, ParameterNames<Name>[number]>;

export type AnswerOf<Name extends RouteName> = Routes[Name] extends { returns: infer Schema } ? z.output<Schema> : void;

export type MinimalAnswerOf<Name extends RouteName> = Routes[Name] extends { minimal: infer Schema }
  ? Schema extends z.ZodType
    ? z.output<Schema>
    : void
  : never;
