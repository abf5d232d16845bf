import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Action, Created, Match, PersonalLink, Problem, Role, Session, Tournament } from '@scorebook/contracts';
import { EventStore, Subscriptions, type DatabaseLocation } from '@scorebook/event-store';
import { closeAtEnd, newLocation, scratchFolder } from '@scorebook/event-store/testing';
import { Club, FEATURES } from '@scorebook/server';
import { buildSync } from 'esbuild';

const ADMIN_TOKEN = 'admin-token-for-tests';

/** A thread cannot run TypeScript. */
function buildWorker(source: string) {
  const outfile = join(scratchFolder(), 'worker.cjs');
  buildSync({
    entryPoints: [`libs/server/${source}.worker.ts`],
    bundle: true,
    platform: 'node',
    outfile,
  });
  return outfile;
}

export interface Answer<Body> {
  status: number;
  body: Body;
  headers: Headers;
}

/** One caller of the API, over real HTTP. */
export class Client {
  id = '';

  constructor(
    readonly url: string,
    public headers: Record<string, string> = {},
  ) {}

  async send<Body = Problem>(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Answer<Body>> {
    const raw = typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(`${this.url}/api/${path}`, {
      method,
      headers: {
        'content-type': body instanceof Uint8Array ? 'application/octet-stream' : 'application/json',
        ...this.headers,
        ...headers,
      },
      body: raw ? (body as BodyInit) : JSON.stringify(body),
    });
    const text = await response.text();
    const json = /[/+]json/.test(response.headers.get('content-type') ?? '');
    return { status: response.status, body: json ? JSON.parse(text) : text, headers: response.headers };
  }

  /** Throws on a refusal. */
  async call<Body>(method: string, path: string, body?: unknown, headers?: Record<string, string>): Promise<Body> {
    const answer = await this.send<Body>(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  get<Body>(path: string) {
    return this.call<Body>('GET', path);
  }

  /** The status and the code, such as "409 stale-version". */
  async refusal(method: string, path: string, body?: unknown, headers?: Record<string, string>) {
    const { status, body: problem } = await this.send(method, path, body, headers);
    return `${status} ${problem.code}`;
  }

  async signIn(path: string, body: unknown) {
    const answer = await this.send<Session>('POST', path, body);
    if (answer.status !== 200) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
    this.headers = { cookie: answer.headers.get('set-cookie')!.split(';')[0]!, 'x-csrf-token': answer.body.csrfToken! };
    this.id = answer.body.viewer!.id;
    return this;
  }

  act(match: Match, action: Action, player = this.id || match.toAct) {
    return this.call<Match>('POST', `matches/${match.id}/actions`, { player, version: match.version, action });
  }

  /** Takes the first listed action each time, to the end or for so many actions. */
  async play(id: string, limit = Infinity) {
    let match = await this.get<Match>(`matches/${id}`);
    for (let taken = 0; match.status === 'playing' && taken < limit; taken++)
      match = await this.act(match, match.actions[0]!, match.toAct);
    return match;
  }
}

export class TestClub {
  club!: Club;
  location!: DatabaseLocation;
  url!: string;
  /** Holds the admin token. */
  root!: Client;
  /** Empty until `buildSiteMaker` fills it. */
  readonly siteRoot = join(scratchFolder(), 'site');

  async open(location?: DatabaseLocation) {
    this.location = location ?? (await newLocation());
    this.club = await Club.open(this.location, {
      adminToken: ADMIN_TOKEN,
      pairingWorker: buildWorker('tournaments/src/rounds/pairing'),
      draughtsWorker: buildWorker('analysis/src/engines/draughts'),
      listWorker: buildWorker('rating-lists/src/reading/list'),
      siteRoot: this.siteRoot,
    });
    await this.club.work();
    this.url = `http://127.0.0.1:${await this.club.listen(0, '127.0.0.1')}`;
    this.root = new Client(this.url, { authorization: `Bearer ${ADMIN_TOKEN}` });
    return this;
  }

  visitor() {
    return new Client(this.url);
  }

  async member(name = `Member ${randomUUID().slice(0, 8)}`, role: Role = 'player') {
    return (await this.root.call<Created>('POST', 'members', { name, role })).id;
  }

  members(count: number) {
    return Promise.all(Array.from({ length: count }, () => this.member()));
  }

  async signedIn(role: Role = 'player', name?: string) {
    const { token } = await this.root.call<PersonalLink>('POST', `members/${await this.member(name, role)}/link`);
    return this.visitor().signIn('session/link', { token });
  }

  async match(request: object = {}) {
    return this.root.call<Match>('POST', 'matches', {
      kind: 'backgammon',
      length: 1,
      players: await this.members(2),
      ...request,
    });
  }

  async tournament(players: string[], request: object = {}) {
    const { id } = await this.root.call<Created>('POST', 'tournaments', {
      name: 'Cup',
      kind: 'backgammon',
      format: 'knockout',
      length: 1,
      players,
      ...request,
    });
    return this.root.call<Tournament>('POST', `tournaments/${id}/rounds`);
  }

  /** Waits until every projection has done all its work. */
  async settled() {
    const names = FEATURES.projections(new EventStore(this.club.database)).map(({ name }) => name);
    expect(await this.club.app.get(Subscriptions).catchUp(names, 60_000)).not.toBeNull();
  }

  async position() {
    return (await this.root.get<{ position: number }>('health')).position;
  }

  /** Every row of the given tables, or of all, as text. */
  async dump(tables?: string[]) {
    const { database } = this.club;
    const all = await database.query<{ tablename: string }>(
      `SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`,
    );
    const rows: string[] = [];
    for (const table of tables ?? all.map(({ tablename }) => tablename)) {
      rows.push(
        ...(await database.query<{ row: string }>(`SELECT t::text AS row FROM ${table} t`))
          .map(({ row }) => `${table} ${row}`)
          .sort(),
      );
    }
    return rows.join('\n');
  }
}

/** A club that is open for the whole test file. */
export function useClub() {
  const test = new TestClub();
  beforeAll(() => test.open());
  closeAtEnd(() => test.club.close());
  return test;
}
