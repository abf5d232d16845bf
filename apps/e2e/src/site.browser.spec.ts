import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Created, Match, Tournament } from '@scorebook/contracts';
import { unzipSync } from 'fflate';
import type { Browser, Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { CLUB_HOST, launchChromium } from './browser/chromium';
import { watchForFaults } from './browser/faults';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';
import { scorebook, scratchDirectory } from './club-process';

const hall = openHall();
const folder = scratchDirectory();
const out = join(folder, 'a folder', 'eredmények');
const address = (path: string) => pathToFileURL(join(out, path)).href;
const servers: Server[] = [];
const games: Record<string, string> = {};
let browser: Browser, admin: Page, players: string[], swiss: string, draft: string;

async function play(id: string, actions: number) {
  let match = await hall.api<Match>('GET', `matches/${id}`);
  for (let taken = 0; taken < actions; taken++) {
    const {
      toAct: player,
      version,
      actions: [action],
    } = match;
    match = await hall.api<Match>('POST', `matches/${id}/actions`, { player, version, action });
  }
  return id;
}

/** Another website, on this computer. */
async function website(html: () => string) {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html()));
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://${CLUB_HOST}:${(server.address() as AddressInfo).port}`;
}

const siteText = () =>
  readdirSync(out, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join();

beforeAll(async () => {
  browser = await launchChromium();
  players = [];
  for (const name of ['Anna <b>Berg</b>', 'Béla Kiss', 'Cora Lind', 'Dan Leaver'])
    players.push(await hall.addMember(name));
  const create = async (name: string) =>
    (await hall.api<Created>('POST', 'tournaments', { name, kind: 'chess', format: 'swiss', rounds: 3, players })).id;
  [swiss, draft] = [await create('Spring Open'), await create('Abandoned Cup')];
  const { fixtures } = await hall.api<Tournament>('POST', `tournaments/${swiss}/rounds`, {});
  games['chess'] = await play(fixtures[0]!.matchId!, 6);
  for (const {
    id,
    players: [winner],
  } of fixtures)
    await hall.api('PUT', `tournaments/${swiss}/fixtures/${id}/result`, { winner, reason: 'Played out' });
  for (const kind of ['draughts', 'backgammon'])
    games[kind] = await play((await hall.api<Created>('POST', 'matches', { kind, players: players.slice(2) })).id, 8);
  await hall.api('PUT', 'club', { name: 'Riverside', requireSignIn: true });
  admin = await hall.signIn(await hall.addMember('Olga', 'admin'));
});

afterAll(async () => {
  await browser?.close();
  for (const server of servers) server.close();
  rmSync(folder, { recursive: true, force: true });
});

test('an official of a closed club is asked, and gets the zip', async () => {
  await admin.goto(`/tournament/?id=${swiss}`);
  await link(admin, 'Pages for a website').click();
  await expectText(admin.getByLabel('What to publish').locator(':checked'), 'Spring Open');
  await admin.getByLabel('What to publish').selectOption({ label: 'The whole club' });
  await button(admin, 'Download the site').click();
  const saved = admin.waitForEvent('download');
  await button(dialog(admin), 'Download as public pages').click();
  const zip = await saved;
  expect(zip.suggestedFilename()).toBe('Riverside.zip');
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(await zip.path())))) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), bytes);
  }
  await expectText(main(admin), 'Unpack the zip');
});

test('the tables read from the disk without JavaScript, and the record fits its fingerprint', async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(address('index.html'));
  await page.getByRole('link', { name: /^Spring Open/ }).click();
  await expectText(page.getByRole('table'), 'Anna <b>Berg</b>');
  const fingerprint = (await page.locator('code').innerText()).split(' ').at(-1)!;
  expect(scorebook(['verify', join(out, `tournaments/${swiss}/record.jsonl`), '--receipt', fingerprint]).status).toBe(
    0,
  );
  await link(page, 'Pairings').click();
  await page.getByRole('table').getByRole('link').click();
  await expectText(main(page), /1\. \S+ \S+ 2\./);
});

test('each kind of game replays from the disk on a phone, with no outside request', async () => {
  const faults: string[] = [];
  const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce' });
  await watchForFaults(context, pathToFileURL(out).href, (fault) => faults.push(fault));
  const page = await context.newPage();
  for (const id of Object.values(games)) {
    await page.goto(address(`games/${id}.html`));
    const board = page.locator('#replay svg:not(.lucide):has(rect)').first();
    const start = await board.innerHTML();
    await button(page, 'Step forward').click();
    expect(await page.getByRole('slider').inputValue()).toBe('1');
    await button(page, 'End of the game').click();
    expect(await board.innerHTML()).not.toBe(start);
    expect(await sidewaysScroll(page)).toBeFalsy();
  }
  // Before axe, which asks for the style sheets in a way that the disk refuses.
  expect(faults).toEqual([]);
  for (const path of ['index.html', `tournaments/${swiss}/round-1.html`, `tournaments/${swiss}/crosstable.html`]) {
    await page.goto(address(path));
    expect(await seriousFindingsInBothThemes(page)).toEqual([]);
    expect(await sidewaysScroll(page)).toBeFalsy();
  }
});

test('the command brings the folder up to date after an erasure and a removal', async () => {
  writeFileSync(join(out, 'photo.jpg'), 'Our own');
  expect(siteText()).toMatch(/Dan Leaver/);
  await hall.api('DELETE', `tournaments/${draft}`, {});
  await hall.api('DELETE', `members/${players[3]}`, {});
  await hall.outage(async (data) => {
    const command = ['site', '--data', data, '--out', out];
    expect(scorebook(command)).toMatchObject({ status: 2, stderr: expect.stringContaining('--make-public') });
    expect(scorebook([...command, '--make-public'])).toMatchObject({ status: 0, stderr: '' });
  });
  expect(siteText().match(/Dan Leaver|Abandoned Cup/)).toBeNull();
  expect(readdirSync(join(out, 'tournaments'))).toEqual([swiss]);
  expect(readFileSync(join(out, 'photo.jpg'), 'utf8')).toBe('Our own');
});

test('the snippet shows the table in a named site, and in no other', async () => {
  await hall.api('PUT', 'club', { name: 'Riverside', requireSignIn: false });
  let snippet = '';
  const [named, other] = [await website(() => snippet), await website(() => snippet)];
  await admin.goto(`/publish/?tournament=${swiss}`);
  await admin.getByLabel('Sites that may embed a table').fill(`${named}/results.html`);
  await button(admin, 'Save').click();
  snippet = await admin.getByLabel('Copy this into the page’s HTML').inputValue();
  expect(await seriousFindingsInBothThemes(admin)).toEqual([]);

  const page = await browser.newPage();
  const table = page.frameLocator('iframe').getByRole('table');
  await page.goto(named);
  await expectText(table, 'Béla Kiss');
  expect(await table.evaluate((element) => getComputedStyle(element).borderCollapse)).toBe('collapse');
  const blocked = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await page.goto(other);
  await blocked;
  expect(await table.count()).toBe(0);
});
