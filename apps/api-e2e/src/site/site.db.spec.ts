import { posix } from 'node:path';
import type { Created, Receipt, Standings } from '@scorebook/contracts';
import { OFFERED_FORMATS } from '@scorebook/formats';
import { MOST_DOWNLOADS } from '@scorebook/server-kernel';
import { Desk } from '../testing/desk';
import { buildSiteMaker, downloadSite } from '../testing/site';
import { guestTeams, playMatch, startTeams } from '../testing/teams';
import { useClub } from '../testing/test-club';

const test = useClub();
const MARKUP = `</script><img src=x onerror=alert(1)>"'&`;
const ESCAPED = '&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;';
const OWN_RULES: Record<string, object> = {
  arena: { clock: { type: 'increment', seconds: 180, increment: 2 } },
  'groups-knockout': { groups: 2, advance: 1 },
};

const desks: Record<string, Desk> = {};
let players: string[], congress: string, season: string, teams: Desk, friendly: string;
let site: Record<string, string>;

const pagesOf = (files: typeof site) =>
  Object.entries(files).filter(([path]) => path.endsWith('.html') && path !== 'verify.html');
const pageOf = (format: string, page: string) => site[`tournaments/${desks[format]!.id}/${page}.html`];
const rowsIn = (html = '') =>
  [...html.matchAll(/<tr[ >].*?<\/tr>/g)].map(([row]) =>
    row
      .replace(/<[^>]+>/g, ' ')
      .replace(/ +/g, ' ')
      .trim(),
  );

/** Those that lead out of the site, or to no file of it. */
function brokenLinks(files: typeof site) {
  return pagesOf(files).flatMap(([path, html]) =>
    [...html.matchAll(/ (?:href|src)="([^"]*)"/g)]
      .map(([, target]) => target!)
      .filter((target) => /^(\/|\w+:)/.test(target) || !(posix.join(posix.dirname(path), target) in files))
      .map((target) => `${path}: ${target}`),
  );
}

const embed = (path: string, headers = {}) => fetch(`${test.url}/api/${path}`, { headers });
const allow = (...origins: string[]) => test.root.call('PUT', 'club/embedding', { origins });

beforeAll(async () => {
  await buildSiteMaker(test);
  await test.root.call('PUT', 'club', { name: `Club ${MARKUP}`, requireSignIn: false });
  players = [];
  for (const name of [`Eve ${MARKUP}`, 'Anna', 'Béla', 'Cora', 'Dan', 'Finn']) players.push(await test.member(name));
  for (const { id: format } of OFFERED_FORMATS) {
    const name = `${format} ${MARKUP}`;
    desks[format] = await Desk.start(test, players, { format, name, kind: 'chess', ...OWN_RULES[format] });
  }
  const swiss = desks['swiss']!;
  await test.root.play(swiss.open[0]!.matchId!, 4);
  for (const board of swiss.open) await swiss.result(board, { winner: board.players[0], reason: 'Played out' });
  await test.root.call('PUT', swiss.path('prizes'), {
    money: { currency: 'EUR' },
    items: [{ label: `First ${MARKUP}`, amount: 90, rule: { type: 'place', place: 1 } }],
  });
  teams = await startTeams(test, guestTeams(2), { format: 'knockout', teamRules: { boards: 2 } });
  await playMatch(teams, teams.open[0]!, '1=');
  friendly = (await test.root.play((await test.match({ players: players.slice(0, 2) })).id, 8)).id;
  const results =
    'Date,Event,Round,White,Black,Result\n2019-03-24,Old Open,1,Anna,Béla,1-0\n2019-03-24,Old Open,,Cora,Anna,½';
  await test.root.call('POST', 'imports?filename=results.csv&kind=chess', Buffer.from(results));
  const partners = { [players[0]!]: players[2], [players[1]!]: players[3] };
  const doubles = await Desk.start(test, players.slice(0, 2), { format: 'knockout', kind: 'backgammon', partners });
  await doubles.do('POST', 'cancellation', { reason: 'Snow' });
  const event = {
    name: `Congress ${MARKUP}`,
    venue: 'Town Hall',
    notes: MARKUP,
    firstDay: '2030-04-06',
    lastDay: '2030-04-07',
    officials: { chiefArbiter: 'Olga Chief' },
    schedule: [{ day: '2030-04-06', time: '09:30' }],
    sections: [{ tournament: swiss.id }, { tournament: { name: 'Minor', kind: 'chess', format: 'swiss' } }],
  };
  congress = (await test.root.call<Created>('POST', 'congresses', event)).id;
  const rules = { points: [3, 1] };
  season = (await test.root.call<Created>('POST', 'seasons', { name: MARKUP, rules })).id;
  site = await downloadSite(test.root);
});

describe("the club's site", () => {
  it('links only to its own files, by relative paths', () => {
    expect(pagesOf(site).length).toBeGreaterThan(50);
    expect(brokenLinks(site)).toEqual([]);
    expect(site['assets/site.css']! + site['assets/replay.css']).not.toMatch(/url\(["']?(\/|http)|@import/);
  });

  it('keeps markup in names as text, and has no control that needs a script', () => {
    const unsafe = pagesOf(site).filter(([, html]) =>
      /<img|<button|<select|<template|<script>|type="module"/.test(html),
    );
    expect(unsafe.map(([path]) => path)).toEqual([]);
    expect(site['index.html']).toContain(ESCAPED);
    expect(site[`games/${friendly}.html`]!.match(/<\/script>/g)).toHaveLength(2);
  });

  it.each(OFFERED_FORMATS.map(({ id }) => id))('has the entries and the standings of a %s', (format) => {
    for (const page of ['entries', 'standings']) expect(rowsIn(pageOf(format, page)).join()).toContain('Béla');
    expect(pageOf(format, 'index')).toContain('record.jsonl');
  });

  it('ranks as the API does', async () => {
    const { rows } = await test.visitor().get<Standings>(desks['swiss']!.path('standings'));
    const shown = rowsIn(pageOf('swiss', 'standings')).slice(1);
    expect(shown.map((row) => row.split(' ').slice(0, 2).join(' '))).toEqual(
      rows.map(({ rank, name }) => `${rank} ${name!.split(' ')[0]}`),
    );
  });

  it('has brackets, boards, prizes and the details of an event', () => {
    expect(pageOf('double-elimination', 'bracket')).toMatch(/Upper bracket.*Lower bracket.*Grand final/);
    expect(rowsIn(site[`tournaments/${teams.id}/round-1.html`]).join()).toMatch(/1½–½.*1–0.*½–½/);
    expect(pageOf('swiss', 'prizes')).toContain('€90');
    expect(site[`events/${congress}/index.html`]).toMatch(/Town Hall.*Minor.*Olga Chief.*09:30/);
  });

  it('has an imported tournament and a cancelled one, and no round before it is published', () => {
    expect(Object.values(site).find((html) => html.includes('<title>Crosstable · Old Open'))).toContain('Cora');
    expect(pagesOf(site).some(([, html]) => /2 pairs.*was cancelled/.test(html))).toBe(true);
    expect([1, 2].map((round) => Boolean(pageOf('round-robin', `round-${round}`)))).toEqual([true, false]);
  });

  it("gives each tournament's own fingerprint", async () => {
    const { fingerprint } = await test.visitor().get<Receipt>(`checkpoint?stream=tournament:${desks['swiss']!.id}`);
    expect(pageOf('swiss', 'index')).toContain(fingerprint);
    expect(site[`events/${congress}/index.html`]).toContain(fingerprint);
  });

  it('leaves out a pairing that is still a draft', async () => {
    const swiss = desks['swiss']!;
    await swiss.draft('POST', {});
    const files = await downloadSite(test.root, `tournament=${swiss.id}`);
    expect(Object.keys(files).filter((path) => path.includes('round-'))).toEqual([
      `tournaments/${swiss.id}/round-1.html`,
    ]);
    expect(brokenLinks(files)).toEqual([]);
  });
});

it("holds one event's sections and games and nothing else, in Hungarian", async () => {
  const files = await downloadSite(test.root, `congress=${congress}&language=hu`);
  const paths = Object.keys(files);
  expect(paths.filter((path) => path.endsWith('record.jsonl'))).toHaveLength(2);
  expect(paths.filter((path) => /^(games|ratings|seasons)\//.test(path))).toEqual([expect.stringMatching(/^games\//)]);
  expect(files['index.html']).toMatch(/<html lang="hu">.*Főbíró/);
  expect(brokenLinks(files)).toEqual([]);
});

it('refuses what the club does not have', async () => {
  expect(await test.root.refusal('GET', 'site/download?tournament=none')).toBe('404 nothing-to-publish');
  expect(await test.root.refusal('GET', 'site/download?timeZone=Mars/Olympus')).toBe('400 invalid-request');
});

it('gives back its places in the queue for downloads', async () => {
  for (let count = 0; count < MOST_DOWNLOADS / 2; count++) await Desk.draft(test, players.slice(0, 2), {});
  const records = Object.keys(await downloadSite(test.root)).filter((path) => path.endsWith('.jsonl'));
  expect(records.length).toBeGreaterThan(MOST_DOWNLOADS / 2);
  expect((await embed(desks['swiss']!.path('record'))).status).toBe(200);
});

describe('a table in a frame', () => {
  const table = () => desks['round-robin']!.path('embed');

  it('is refused until an admin names a site', async () => {
    expect(await test.visitor().refusal('GET', table())).toBe('404 embedding-off');
  });

  it('may be framed by the named sites alone, and nothing else by any', async () => {
    expect(await allow('WWW.Example.org/chess/', 'http://example.net:8080', 'https://www.example.org')).toEqual({
      origins: ['http://example.net:8080', 'https://www.example.org'],
    });
    for (const path of [
      table(),
      `${table()}?table=pairings`,
      'ratings/chess/standard/embed',
      `seasons/${season}/embed`,
    ]) {
      const response = await embed(path);
      expect(response.headers.get('content-security-policy')).toMatch(
        /^default-src 'none'.*frame-ancestors http:\/\/example.net:8080 https:\/\/www.example.org$/,
      );
      expect(await response.text()).not.toMatch(/<(script|a|img|form|link)\b/);
    }
    for (const path of [desks['swiss']!.path('standings'), 'tournaments/none/embed'])
      expect((await embed(path)).headers.get('content-security-policy')).toContain(`frame-ancestors 'none'`);
  });

  it('follows a result at once, and is the same for an admin', async () => {
    const before = await (await embed(table())).text();
    await desks['round-robin']!.finishGames();
    const after = await (await embed(table(), test.root.headers)).text();
    expect(rowsIn(after)).not.toEqual(rowsIn(before));
    expect(await (await embed(table())).text()).toBe(after);
  });

  it.each(['*', 'https://*.example.org', 'example.org;script-src', 'a.org b.org', 'file:///x', 'https://me@a.org', ''])(
    'keeps the earlier sites when "%s" is refused',
    async (text) => {
      expect(await test.root.refusal('PUT', 'club/embedding', { origins: ['a.org', text] })).toBe('422 bad-origin');
      expect(await test.root.get('club/embedding')).toMatchObject({ origins: { length: 2 } });
    },
  );
});

it('asks first in a club that requires sign-in, which stays closed and has no frames', async () => {
  await test.root.call('PUT', 'club', { name: 'Closed', requireSignIn: true });
  const query = `tournament=${teams.id}`;
  expect(await test.root.refusal('GET', `site/download?${query}`)).toBe('409 site-needs-consent');
  expect(await downloadSite(test.root, `${query}&confirm=public`)).toHaveProperty(['index.html']);
  expect((await embed('tournaments', { 'x-visitors-pass': 'guess' })).status).toBe(401);
  expect(await test.root.refusal('GET', teams.path('embed'))).toBe('404 embedding-off');
});
