export const CONSOLE_PATH = '/console/';

export const routes = {
  home: '/',
  setup: '/setup/',
  join: '/join/',
  signIn: '/sign-in/',
  account: '/account/',
  play: '/play/',
  record: '/record/',
  match: '/match/',
  replay: '/replay/',
  matches: '/matches/',
  tournaments: '/tournaments/',
  newTournament: '/tournaments/new/',
  tournament: '/tournament/',
  console: (id: string): string => withQuery(CONSOLE_PATH, { id }),
  rules: '/rules/',
  table: '/table/',
  printTable: '/table/print/',
  import: '/import/',
  members: '/members/',
  club: '/club/',
  about: '/about/',
  status: '/status/',
  importRoster: '/members/import/',
  probableMembers: '/members/guests/',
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

export type Query = Readonly<Record<string, string | number | undefined>>;

export function withQuery(path: string, query: Query): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  const text = search.toString();
  return text ? `${path}?${text}` : path;
}

export function matchUrl(id: string): string {
  return withQuery(routes.match, { id });
}

export function replayUrl(id: string, game?: number, step?: number, line?: number): string {
  return withQuery(routes.replay, { id, game, line: line || undefined, step });
}

export function matchAuditUrl(id: string): string {
  return withQuery(routes.replay, { id, tab: 'audit' });
}

export function tournamentUrl(id: string): string {
  return withQuery(routes.tournament, { id });
}

export function rulesUrl(kind: string, variant: string): string {
  return withQuery(routes.rules, { kind, variant });
}

export function playerUrl(id: string, view: Query = {}): string {
  return withQuery(routes.player, { id, ...view });
}
