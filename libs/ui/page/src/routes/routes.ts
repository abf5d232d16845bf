import type { AsOf } from '@scorebook/ui-api';
import { withQuery, type Query } from './query-string';

export const CONSOLE_PATH = '/console/';

export const routes = {
  home: '/',
  setup: '/setup/',
  join: '/join/',
  signIn: '/sign-in/',
  account: '/account/',
  notices: '/notices/',
  play: '/play/',
  record: '/record/',
  match: '/match/',
  replay: '/replay/',
  analysis: '/analysis/',
  matches: '/matches/',
  tournaments: '/tournaments/',
  newTournament: '/tournaments/new/',
  newTeamEvent: '/teams/new/',
  tournament: '/tournament/',
  congress: '/event/',
  editCongress: '/event/edit/',
  console: (id: string): string => withQuery(CONSOLE_PATH, { id }),
  rules: '/rules/',
  table: '/table/',
  printTable: '/table/print/',
  import: '/import/',
  members: '/members/',
  club: '/club/',
  mailServer: '/club/mail/',
  engines: '/club/engines/',
  practice: '/practice/',
  retry: '/try-again/',
  publish: '/publish/',
  about: '/about/',
  status: '/status/',
  laptop: '/this-computer/',
  restoring: '/restoring/',
  importRoster: '/members/import/',
  probableMembers: '/members/guests/',
  federation: '/federation/',
  ratingReport: '/federation/report/',
  ask: '/ask/',
  desk: '/desk/',
  cards: '/cards/',
  myTable: '/my-table/',
  wall: '/wall/',
  print: '/print/',
  sheet: '/sheet/',
  player: '/player/',
  seasons: '/seasons/',
  season: '/season/',
  audit: '/audit/',
  dice: '/dice/',
  verify: '/verify/',
} as const;

export function matchUrl(id: string): string {
  return withQuery(routes.match, { id });
}

export function replayUrl(id: string, game?: number, step?: number, line?: number): string {
  return withQuery(routes.replay, { id, game, line: line || undefined, step });
}

export function analysisUrl({ kind, variant, text }: { kind: string; variant?: string; text?: string }): string {
  return withQuery(routes.analysis, { kind, variant, position: text });
}

export function matchAuditUrl(id: string): string {
  return withQuery(routes.replay, { id, tab: 'audit' });
}

export function tournamentUrl(id: string): string {
  return withQuery(routes.tournament, { id });
}

export function congressUrl(id: string, page?: 'edit' | 'desk' | 'import'): string {
  return withQuery(page ? `${routes.congress}${page}/` : routes.congress, { id });
}

export function rulesUrl(kind: string, variant: string): string {
  return withQuery(routes.rules, { kind, variant });
}

export function playerUrl(id: string, view: Query = {}): string {
  return withQuery(routes.player, { id, ...view });
}

/** The public standings: now, or as of a position in the log. */
export function standingsUrl(id: string, at?: number): string {
  return withQuery(routes.tournament, { id, tab: 'standings', at });
}

export function sheetUrl(match: string): string {
  return withQuery(routes.sheet, { match });
}

export const SHEETS = [
  'check-in',
  'groups',
  'schedule',
  'pairings',
  'names',
  'slips',
  'score-sheets',
  'match-cards',
  'standings',
  'crosstable',
  'bracket',
  'prizes',
  'pools',
] as const;
export type SheetName = (typeof SHEETS)[number];

export function printUrl(id: string, sheet?: SheetName, asOf: AsOf = {}): string {
  return withQuery(routes.print, { id, sheet, ...asOf });
}
