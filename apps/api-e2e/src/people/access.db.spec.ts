import type { Match, Member, PersonalLink, Session } from '@scorebook/contracts';
import { listen } from '../testing/event-stream';
import { LEAST_ROLE } from '../testing/least-roles/index';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();
const viewer = async (client: Client) => (await client.get<Session>('session')).viewer;

afterEach(() => test.club.database.query('DELETE FROM sign_in_attempts'));

describe('the first start', () => {
  it('gives a link that creates the admin, once', async () => {
    expect((await test.visitor().get<Session>('session')).club.needsAdmin).toBe(true);
    const tokens = [await test.club.setupLink(), await test.club.setupLink()].map((link) => link!.path.split('#')[1]);
    const setup = { clubName: 'Club', name: 'Ada', username: 'Ada', password: 'correct horse' };
    expect(await test.visitor().refusal('POST', 'setup', { ...setup, token: 'guess' })).toBe(
      '401 setup-link-not-valid',
    );

    const attempts = await Promise.all(
      tokens.map((token, n) => test.visitor().send('POST', 'setup', { ...setup, username: `ada${n}`, token })),
    );
    expect(attempts.map(({ status }) => status).sort()).toEqual([200, 401]);
    expect(attempts.find(({ status }) => status === 200)!.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax$/);
    expect((await test.root.get<{ items: Member[] }>('members')).items).toMatchObject([{ name: 'Ada', role: 'admin' }]);
    expect(await test.club.setupLink()).toBeNull();
  });
});

describe('every route, with every role', () => {
  const RANKS = Object.keys(LEAST_ROLE);

  async function turnedAway(client: Client, route: string) {
    const [method = '', path = ''] = route.split(' ');
    const response = await fetch(`${test.url}/api/${path.replace(/\{\w+\}/g, 'nothing')}`, {
      method,
      headers: client.headers,
    });
    if (response.ok) return void (await response.body?.cancel());
    const { code } = await response.json();
    expect(response.status).toBeLessThan(500);
    return ['sign-in-needed', 'role-needed'].includes(code) ? response.status : undefined;
  }

  it('covers all the routes that the API describes', async () => {
    const { paths } = await test.visitor().get<{ paths: Record<string, object> }>('openapi.json');
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.slice(5)}`),
    );
    expect(routes.sort()).toEqual(Object.values(LEAST_ROLE).flat().sort());
  });

  it.each(
    [false, true].flatMap((closed) =>
      (['visitor', 'player', 'arbiter', 'admin'] as const).map((role) => [role, closed] as const),
    ),
  )('admits a %s to its routes alone (sign-in required: %s)', async (role, requireSignIn) => {
    await test.root.call('PUT', 'club', { name: 'Club', requireSignIn });
    const client = role === 'visitor' ? test.visitor() : await test.signedIn(role);
    const rank = role === 'visitor' && requireSignIn ? 0 : RANKS.indexOf(role);
    // The open routes come last, since one of them signs out.
    for (const [least, routes] of Object.entries(LEAST_ROLE).reverse()) {
      const expected = RANKS.indexOf(least) <= rank ? undefined : role === 'visitor' ? 401 : 403;
      for (const route of routes) expect([route, await turnedAway(client, route)]).toEqual([route, expected]);
    }
    await test.root.call('PUT', 'club', { name: 'Club', requireSignIn: false });
  });
});

describe('acting for somebody else', () => {
  const ready = (client: Client, match: Match, player: string) =>
    client.refusal('POST', `matches/${match.id}/actions`, {
      player,
      version: match.version,
      action: { type: 'ready' },
    });

  it('is refused to every player, and to an arbiter for their own opponent', async () => {
    const [player, arbiter, stranger] = [await test.signedIn(), await test.signedIn('arbiter'), await test.signedIn()];
    const match = await test.match({ players: [player.id, arbiter.id] });
    expect(await ready(player, match, arbiter.id)).toBe('403 acting-for-another');
    expect(await ready(stranger, match, player.id)).toBe('403 acting-for-another');
    expect(await ready(stranger, match, stranger.id)).toBe('403 not-in-match');
    expect(await ready(arbiter, match, player.id)).toBe('403 acting-for-opponent');
    expect(await stranger.refusal('POST', 'matches', { kind: 'backgammon', players: match.players })).toBe(
      '403 not-your-match',
    );
  });

  it('is recorded with both names when an arbiter does it', async () => {
    const [arbiter, match] = [await test.signedIn('arbiter'), await test.match()];
    await arbiter.act(match, { type: 'ready' }, match.players[0]);
    const [row] = await test.club.database.query<{ body: string }>(
      `SELECT body FROM events ORDER BY position DESC LIMIT 1`,
    );
    expect(JSON.parse(row!.body)).toMatchObject({ actor: arbiter.id, onBehalfOf: match.players[0] });
  });

  it("leaves another member's sign-in to admins", async () => {
    const [arbiter, other] = [await test.signedIn('arbiter'), await test.member()];
    expect(await arbiter.refusal('POST', `members/${other}/link`)).toBe('403 not-your-account');
    expect(await arbiter.refusal('PUT', `members/${other}/password`, { username: 'x', password: 'long enough' })).toBe(
      '403 not-your-account',
    );
    expect(await arbiter.refusal('DELETE', `members/${other}/sessions`)).toBe('403 not-your-account');
    expect(await arbiter.get(`members/${other}`)).not.toHaveProperty('access');
  });
});

describe('signing in and out', () => {
  async function withPassword(username: string) {
    const client = await test.signedIn();
    await client.call('PUT', `members/${client.id}/password`, { username, password: 'jelszó-123' });
    return client;
  }

  it('takes a user name in any case, and a password however its accents are composed', async () => {
    const { id } = await withPassword('Éva');
    expect(
      (await test.visitor().signIn('session', { username: ' éVA', password: 'jelszó-123'.normalize('NFD') })).id,
    ).toBe(id);
    expect(
      await test.root.refusal('PUT', `members/${await test.member()}/password`, {
        username: 'éva',
        password: 'long enough',
      }),
    ).toBe('409 username-taken');
  });

  it('asks for the old password, and ends the other sessions, when it changes', async () => {
    const byLink = await withPassword('changer');
    const client = await test.visitor().signIn('session', { username: 'changer', password: 'jelszó-123' });
    const change = { username: 'changer', password: 'another one' };
    expect(await client.refusal('PUT', `members/${client.id}/password`, change)).toBe('403 wrong-current-password');
    await client.call('PUT', `members/${client.id}/password`, { ...change, currentPassword: 'jelszó-123' });
    expect([await viewer(byLink), (await viewer(client))?.id]).toEqual([null, client.id]);
  });

  it('ends a session on the server at sign-out', async () => {
    const client = await test.signedIn();
    await client.call('DELETE', 'session');
    expect(await viewer(client)).toBeNull();
  });

  it('revokes the link, the password, the sessions and the live stream together', async () => {
    const client = await withPassword('leaver');
    const replaced = await client.call<PersonalLink>('POST', `members/${client.id}/link`);
    const link = await client.call<PersonalLink>('POST', `members/${client.id}/link`);
    expect(await test.visitor().refusal('POST', 'session/link', replaced)).toBe('401 link-not-valid');
    await test.root.call('PUT', 'club', { name: 'Club', requireSignIn: true });
    const stream = await listen(client, 'streams=match');
    expect((await stream.next())?.event).toBe('ready');

    await test.root.call('DELETE', `members/${client.id}/access`);
    expect(await stream.next()).toBeNull();
    expect(await viewer(client)).toBeNull();
    expect(await test.visitor().refusal('POST', 'session/link', link)).toBe('401 link-not-valid');
    expect(await test.visitor().refusal('POST', 'session', { username: 'leaver', password: 'jelszó-123' })).toBe(
      '401 wrong-password',
    );
    await test.root.call('PUT', 'club', { name: 'Club', requireSignIn: false });
  });

  it('limits guesses at one account, also in parallel, and lets others in', async () => {
    await withPassword('target');
    await withPassword('bystander');
    const guesses = await Promise.all(
      Array.from({ length: 12 }, () =>
        test.visitor().send('POST', 'session', { username: 'target', password: 'guess' }),
      ),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(8);
    expect(guesses.find(({ status }) => status === 429)!.headers.get('retry-after')).toBe('600');
    expect(await test.visitor().refusal('POST', 'session', { username: 'target', password: 'jelszó-123' })).toBe(
      '429 too-many-attempts',
    );
    await test.visitor().signIn('session', { username: 'bystander', password: 'jelszó-123' });
    await test.club.database.query(`UPDATE sign_in_attempts SET resets_at = now()`);
    await test.visitor().signIn('session', { username: 'target', password: 'jelszó-123' });
  });

  it('keeps no password, link or session token readable, also in a receipt', async () => {
    const client = await withPassword('secretive');
    const issue = () =>
      client.call<PersonalLink>('POST', `members/${client.id}/link`, undefined, { 'idempotency-key': 'k' });
    const { token } = await issue();
    expect((await issue()).token).toBe(token);
    const stored = await test.dump();
    for (const secret of [token, 'jelszó-123', client.headers.cookie!.split('=')[1]!])
      expect(stored).not.toContain(secret);
  });

  it('applies a new role at once, and never lets an admin remove their own', async () => {
    const admin = await test.signedIn('admin');
    expect(await admin.refusal('PATCH', `members/${admin.id}`, { role: 'player' })).toBe('422 own-admin-role');
    expect(await admin.refusal('DELETE', `members/${admin.id}`)).toBe('422 own-admin-role');
    await test.root.call('PATCH', `members/${admin.id}`, { role: 'player' });
    expect(await admin.refusal('POST', 'members', { name: 'x' })).toBe('403 role-needed');
  });
});

describe('requests from other sites', () => {
  it('are refused without the token, or with a foreign origin', async () => {
    const admin = await test.signedIn('admin');
    const add = (headers: Record<string, string>) => admin.refusal('POST', 'members', { name: 'x' }, headers);
    expect(await add({ 'x-csrf-token': '' })).toBe('403 csrf-check-failed');
    expect(await add({ origin: 'http://other.test' })).toBe('403 csrf-check-failed');
    expect(await add({ origin: 'null' })).toBe('403 csrf-check-failed');
    expect(await add({ origin: test.url })).toBe('201 undefined');
    expect(
      await test
        .visitor()
        .refusal('POST', 'session', '{"username":"a","password":"b"}', { 'content-type': 'text/plain' }),
    ).toBe('400 not-json');
    expect(await test.visitor().refusal('GET', 'members', undefined, { authorization: 'Bearer wrong' })).toBe(
      '401 wrong-admin-token',
    );
  });
});
