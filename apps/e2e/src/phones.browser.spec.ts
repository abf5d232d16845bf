import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Created, Match, PersonalLink, Tournament } from '@scorebook/contracts';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { button } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { dialog, eventually, expectText, main } from './browser/reading';
import { ADMIN_TOKEN, scratchDirectory } from './club-process';
import type { Driver } from './drivers/driver';
import { startFirefox } from './drivers/firefox';
import { driverOf } from './drivers/playwright';
import { startWebKit } from './drivers/webkit';
import { age } from './old-browsers/aged';

const hall = openHall();
const folder = scratchDirectory();
const HUNGARIAN = { ...PHONE, locale: 'hu-HU' };

afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

const blank = (device = {}) => hall.visit('/icon.svg', { ...PHONE, ...device });
const linkOf = async (member: string) => (await hall.api<PersonalLink>('POST', `members/${member}/link`)).path;

async function pairedCup(players: string[]): Promise<Tournament> {
  const { id } = await hall.api<Created>('POST', 'tournaments', {
    name: 'Cup',
    kind: 'chess',
    format: 'round-robin',
    players,
  });
  return hall.api<Tournament>('POST', `tournaments/${id}/rounds`);
}

async function agedChromium(): Promise<Driver> {
  const page = await blank();
  await age(page.context());
  await page.reload();
  expect(
    await page.evaluate(`[[].at, [].toSorted, AbortSignal.timeout, window.BroadcastChannel].filter(Boolean)`),
  ).toEqual([]);
  return driverOf(page);
}

describe.each([
  ['WebKit', startWebKit],
  ['Firefox', startFirefox],
  ['Chromium without what Safari 15 lacks', agedChromium],
])('in %s', (name, start) => {
  let browser: Driver, origin: string, players: [string, string], chess: string;

  const sees = (text: string) =>
    eventually(async () => expect(await browser.evaluate('document.body.innerText')).toContain(text));
  const tap = (xpath: string) => eventually(async () => void (await browser.click(xpath)));
  const press = (text: string) => tap(`//button[normalize-space()='${text}' and not(@disabled)]`);

  async function inspect(state: string): Promise<void> {
    const pictures = process.env.PHONE_PICTURES;
    if (pictures) {
      // A piece may still be on its way.
      await new Promise((resolve) => setTimeout(resolve, 500));
      writeFileSync(join(pictures, `${name.split(' ')[0]}-${state}.png`), await browser.screenshot());
    }
    expect(await browser.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
  }

  async function act(id: string, action: object): Promise<void> {
    const { version } = await hall.api<Match>('GET', `matches/${id}`);
    await hall.api('POST', `matches/${id}/actions`, { player: players[1], version, action });
  }

  async function exchange(id: string, from: string, to: string, reply?: string): Promise<void> {
    await tap(`//*[@data-square='${from}' and @data-movable]`);
    await tap(`//*[@data-square='${to}' and @data-target]`);
    await eventually(async () => expect((await hall.api<Match>('GET', `matches/${id}`)).toAct).not.toBe(players[0]));
    if (reply) await act(id, { type: 'move', move: reply });
  }

  beforeAll(async () => {
    const home = join(folder, name);
    mkdirSync(home);
    browser = await start(home);
    origin = start === agedChromium ? '' : hall.url();
    players = [await hall.addMember(`Anna ${name[0]}`), await hall.addMember(`Béla ${name[0]}`)];
    await browser.open(origin + (await linkOf(players[0])));
    await eventually(async () => expect(await browser.evaluate('location.pathname')).toBe('/'));
  });
  afterAll(() => browser?.close());

  test('a game of chess is played to mate', async () => {
    chess = (await hall.api<Match>('POST', 'matches', { kind: 'chess', players })).id;
    await browser.open(`${origin}/match/?id=${chess}`);
    await exchange(chess, 'e2', 'e4', 'e5');
    await exchange(chess, 'f1', 'c4', 'Nc6');
    await exchange(chess, 'd1', 'h5', 'Nf6');
    await sees('Nf6');
    await inspect('chess');
    await exchange(chess, 'h5', 'f7');
    await sees('checkmate');
    expect((await hall.api<Match>('GET', `matches/${chess}`)).result?.winner).toBe(players[0]);
  });

  test('a result is reported, and its confirmation arrives by itself', async () => {
    const { id, fixtures } = await pairedCup(players);
    await browser.open(`${origin}/my-table/?id=${id}`);
    await press('Report the result');
    await tap(`//dialog//label[contains(., '(me)')]`);
    await inspect('report');
    await tap(`//dialog//button[@type='submit' and not(@disabled)]`);
    await sees('You reported');
    await inspect('reported');
    const reported = await hall.api<Tournament>('GET', `tournaments/${id}`);
    expect(reported.fixtures[0]!.reports).toMatchObject([{ player: players[0], winner: players[0] }]);
    await hall.api('PUT', `tournaments/${id}/fixtures/${fixtures[0]!.id}/result`, { winner: players[0] });
    await eventually(async () =>
      expect(await browser.evaluate('document.body.innerText')).not.toContain('You reported'),
    );
  });

  test('the other games’ boards are drawn', async () => {
    for (const [kind, place] of [
      ['draughts', 'square'],
      ['backgammon', 'point'],
    ]) {
      const { id } = await hall.api<Match>('POST', 'matches', { kind, players });
      await browser.open(`${origin}/match/?id=${id}`);
      await eventually(async () =>
        expect(await browser.evaluate(`!!document.querySelector('[data-${place}]')`)).toBe(true),
      );
      await inspect(kind!);
    }
  });

  test('the static site replays the game from the disk, and its verifier checks the record', async () => {
    const site = join(folder, name, 'site');
    const zip = await fetch(`${hall.url()}/api/site/download`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
    for (const [path, bytes] of Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())))) {
      mkdirSync(dirname(join(site, path)), { recursive: true });
      writeFileSync(join(site, path), bytes);
    }
    await browser.open(pathToFileURL(join(site, `games/${chess}.html`)).href);
    await tap(`//button[@aria-label='Step forward']`);
    await eventually(async () =>
      expect(await browser.evaluate(`document.querySelector('[type=range]').value`)).toBe('1'),
    );
    await inspect('replay');

    await browser.open(pathToFileURL(join(site, 'verify.html')).href);
    await eventually(async () => expect(await browser.evaluate(`!!document.querySelector('[type=file]')`)).toBe(true));
    const record = JSON.stringify(await hall.download(`matches/${chess}/record`));
    await browser.evaluate(`((input, chosen) => {
      chosen.items.add(new File([${record}], 'record.jsonl'));
      input.files = chosen.files;
      input.dispatchEvent(new Event('change', { bubbles: true }));
    })(document.querySelector('[type=file]'), new DataTransfer())`);
    await sees('The record is sound.');
    await inspect('verifier');
  });
});

describe('a page that starts', () => {
  const shown = (page: Page) => page.locator('body');

  test('is in the reader’s language before any of the app has loaded', async () => {
    const page = await blank(HUNGARIAN);
    await page.route('**/_next/**/*.js', () => undefined);
    await page.goto('/table/', { waitUntil: 'domcontentloaded' });
    await expectText(shown(page), /^Betöltés…$/);
    expect(await page.locator('html').getAttribute('lang')).toBe('hu');
    expect(await page.title()).toBe('Scorebook');
  });

  test('never shows English to somebody who has chosen Hungarian', async () => {
    const page = await blank();
    await page.addInitScript(`
      localStorage.setItem('scorebook.language', 'hu');
      window.seen = new Set();
      new MutationObserver(() => {
        const text = document.body?.innerText.trim();
        if (text) seen.add([document.documentElement.lang, document.title, text].join(' '));
      }).observe(document, { childList: true, subtree: true, characterData: true });`);
    await page.goto('/sign-in/');
    await page.getByRole('heading', { name: 'Belépés' }).waitFor();
    const seen = await page.evaluate<string[]>('[...seen]');
    expect(seen[0]).toBe('hu Scorebook Betöltés…');
    expect(seen.filter((state) => !state.startsWith('hu ') || /Loading|Sign in/.test(state))).toEqual([]);
  });

  test('tells an older browser so, and leaves its personal link unused', async () => {
    const page = await blank(HUNGARIAN);
    await page.addInitScript('CSS.supports = () => false');
    const calls: string[] = [];
    page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
    const personal = await linkOf(await hall.addMember('Csaba'));
    await page.goto(personal);
    await expectText(shown(page), /^Ez a böngésző túl régi.*iOS 15.*másikat\.$/);
    expect(page.url()).toContain(personal);
    expect(calls).toEqual([]);
  });

  test('tells a browser without scripts so', async () => {
    const page = await hall.visit('/', { javaScriptEnabled: false });
    await expectText(shown(page), /^Scorebook needs JavaScript.*JavaScript kell[^…]*$/);
  });
});

test('every message that the server is away goes when it is back', async () => {
  const players = [await hall.addMember('Dóra'), await hall.addMember('Emil')];
  const { id } = await pairedCup(players);
  const match = await hall.api<Match>('POST', 'matches', { kind: 'chess', players });

  const form = await hall.signIn(players[0]!, PHONE);
  await form.goto(`/my-table/?id=${id}`);
  await button(form, 'Report the result').click();
  await form.getByRole('radio', { name: 'Draw' }).check();

  const board = await form.context().newPage();
  await board.goto(`/match/?id=${match.id}`);
  await board.locator('[data-square=e2][data-movable]').click();

  // These lose the server while they load: before a query, before any script, and before a script that comes later.
  let release!: () => void;
  const gone = new Promise<void>((resolve) => (release = resolve));
  async function heldAt(page: Page, address: string, pattern: string, after?: string): Promise<Page> {
    let reach!: () => void;
    const reached = new Promise<void>((resolve) => (reach = resolve));
    let holding = !after;
    page.on('request', (request) => (holding ||= request.url().includes(after!)));
    await page.route(pattern, async (route) => {
      if (holding) await (reach(), gone);
      await route.continue();
    });
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    await reached;
    return page;
  }
  const list = await heldAt(await blank(), '/tournaments/', '**/api/tournaments?*');
  const start = await heldAt(await blank(HUNGARIAN), '/tournaments/', '**/_next/**/*.js');
  const later = await heldAt(await blank(), `/match/?id=${match.id}`, '**/_next/**/*.js', '/api/matches/');

  await hall.outage(async () => {
    release();
    await dialog(form)
      .getByRole('button', { name: /^Report/ })
      .click();
    await board.locator('[data-square=e4]').click();
    for (const page of [form, board, list, later]) await expectText(main(page), 'server is not answering');
    await expectText(start.locator('body'), /^Az oldalt nem sikerült betölteni/);
  });

  for (const page of [form, board, list, later])
    await eventually(async () =>
      expect(await page.locator('body').innerText()).not.toMatch(/not answering|No connection/),
    );
  for (const page of [list, start]) await page.getByRole('link', { name: /Cup/ }).first().waitFor();
  await later.locator('[data-square=e2]').waitFor();
  await expectText(dialog(form), 'If your last step does not show, repeat it');
  await dialog(form)
    .getByRole('button', { name: /^Report/ })
    .click();
  await expectText(main(form), 'You reported');
});
