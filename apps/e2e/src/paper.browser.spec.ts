import type { Created, Receipt, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { nextStep } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { printOut } from './browser/pdf';
import { expectText, main } from './browser/reading';

const hall = openHall();

const LONG_NAME = 'Szentgyörgyi-Van der Westhuizen de la Fontaine Erzsébet Zsuzsanna';
const NAMES = [
  'Csaba Ödön',
  'Cukor Győző',
  LONG_NAME,
  ...Array.from({ length: 68 }, (_, index) => `Player P${100 + index}`),
];

let players: string[];
let open: string;
let page: Page;

async function start(request: object): Promise<string> {
  const { id } = await hall.api<Created>('POST', 'tournaments', request);
  await hall.api('POST', `tournaments/${id}/rounds`, {});
  return id;
}

const enter = (id: string, fixture: string, result: object) =>
  hall.api('PUT', `tournaments/${id}/fixtures/${fixture}/result`, result);
const fixturesOf = async (id: string) => (await hall.api<Tournament>('GET', `tournaments/${id}`)).fixtures;

async function print(id: string, sheet: string, on = page) {
  await on.goto(`/print/?id=${id}&sheet=${sheet}`);
  return printOut(on);
}

beforeAll(async () => {
  players = await Promise.all(NAMES.map((name) => hall.addMember(name)));
  open = await start({ name: 'Spring Open', kind: 'chess', format: 'swiss', rounds: 5, players });
  const [won, drawn, forfeited] = await fixturesOf(open);
  await enter(open, won!.id, { winner: won!.players[0] });
  await enter(open, drawn!.id, { winner: null });
  await enter(open, forfeited!.id, { winner: forfeited!.players[1], forfeit: true });
  page = await hall.signIn(await hall.addMember('Ilona Varga', 'arbiter'));
});

test.each([
  ['check-in', 'Here Name'],
  ['pairings', 'Board White Result Black'],
  ['names', 'Name Board Colour Opponent'],
  ['slips', 'Signature: White'],
  ['standings', 'Place Name Points'],
  ['crosstable', 'Name Rd 1 Points'],
])(
  '%s: every A4 page has the event, round, revision, time and headings, and nobody is lost',
  async (sheet, headings) => {
    const { paper, pages } = await print(open, sheet);
    expect([paper, pages.length > 1]).toEqual(['A4', true]);
    pages.forEach((text, index) => {
      expect(text).toMatch(/Spring Open[^]*round 1.* · Revision 1[^]*As of .*\d:\d\d/i);
      expect(text).toContain(headings);
      expect(text).toContain(`Page ${index + 1} of ${pages.length}`);
    });
    // The last player has the bye, and so no slip.
    const numbered = NAMES.slice(3, sheet === 'slips' ? -1 : undefined).map((name) => name.slice(-4));
    // By name, each is also somebody's opponent.
    const printed = pages.join().match(sheet === 'names' ? /(?<=^ ?Player )P1\d\d/gm : /P1\d\d/g);
    expect(printed?.sort()).toEqual(numbered);
    expect(pages.find((text) => text.includes('Szentgyörgyi'))).toContain('Zsuzsanna');
  },
);

test('results, forfeits and byes have their marks, and a correction makes a revision', async () => {
  const text = (await print(open, 'pairings')).pages.join();
  expect(text).toMatch(/1–0[^]*½–½[^]*−\/\+[^]*won by forfeit[^]*P167 Bye/);
  const [won] = await fixturesOf(open);
  await enter(open, won!.id, { winner: won!.players[1], reason: 'Reversed' });
  expect((await print(open, 'pairings')).pages[0]).toMatch(/0–1†[^]*† result corrected/);
  expect((await print(open, 'standings')).pages[0]).toContain('Revision 2');
});

test('in Hungarian on Letter, from a phone, names follow the Hungarian alphabet', async () => {
  const phone = await hall.visit(`/print/?id=${open}`, { ...PHONE, locale: 'hu-HU' });
  await phone.getByLabel('Nyomtatvány').selectOption('Párosítás névsorban');
  await phone.getByRole('radio', { name: 'Letter' }).check();
  const { paper, pages } = await printOut(phone);
  expect(paper).toBe('letter');
  expect(pages[0]).toMatch(/Név Tábla Szín Ellenfél\s+Cukor Győző.*\s+Csaba Ödön/);
  expect(pages.at(-1)).toContain(`${pages.length}/${pages.length}. oldal`);
  expect(await sidewaysScroll(phone)).toBe(0);
});

test('final standings of draughts score 2–0, and carry the tie-breaks, the fingerprint and a signature line', async () => {
  const scoring = { win: 2, draw: 1, loss: 0 };
  const id = await start({
    name: 'Duel',
    kind: 'draughts',
    format: 'round-robin',
    players: players.slice(0, 2),
    scoring,
    tiebreaks: ['SB', 'WIN'],
  });
  const sheets = await print(id, 'score-sheets');
  expect(sheets.pages).toEqual([expect.stringMatching(/78[^]*2–0 1–1 0–2/)]);
  const [game] = await fixturesOf(id);
  await enter(id, game!.id, { winner: game!.players[0] });
  const { fingerprint } = await hall.api<Receipt>('GET', `checkpoint?stream=tournament:${id}`);
  const [text] = (await print(id, '')).pages;
  expect(text).toMatch(/Final standings[^]*1\. Sonneborn.* \(SB\); 2\. .* \(WIN\)[^]*Arbiter’s signature/);
  expect(text).toContain(fingerprint);
});

test('a play-off in English draughts has its tree, and Black moves first', async () => {
  const id = await start({
    name: 'Tie',
    kind: 'draughts',
    variant: 'english',
    format: 'round-robin',
    players: players.slice(0, 2),
    tieRule: 'play-off',
  });
  expect((await print(id, '')).pages[0]).toContain('Board Black Result White');
  await enter(id, (await fixturesOf(id))[0]!.id, { winner: null });
  expect((await print(id, '')).pages[0]).toMatch(/Match Round Black Result White\s+1 Play-off final/);
  expect((await print(id, 'bracket')).pages).toEqual([expect.stringMatching(/Play-off\s+Final[^]*Cukor Győző/)]);
  await page.goto(`/console/?id=${id}`);
  await expectText(nextStep(page), 'Play-off for first place: 1 result missing');
});

test('a double elimination of up to 16 takes two pages, and its winner reaches no final that was not played', async () => {
  const field = { name: 'Double', kind: 'backgammon', format: 'double-elimination' };
  const { pages } = await print(await start({ ...field, players: players.slice(0, 11) }), 'bracket');
  expect(pages).toEqual([
    expect.stringMatching(/Upper bracket\s+Round 1.*Final/),
    expect.stringMatching(/Lower bracket\s+Round 1.*Final[^]*Grand final.*Deciding final · if needed/),
  ]);

  const id = await start({ ...field, players: players.slice(0, 2) });
  for (const section of ['main', 'final']) {
    await enter(id, (await fixturesOf(id)).find((fixture) => fixture.section === section)!.id, { winner: players[0] });
  }
  expect((await print(id, '')).pages[0]).toMatch(/Won Lost\s+1 Csaba Ödön Winner 2 0\s+2 Cukor Győző Grand final 0 2/);
  await page.goto(`/tournament/?id=${id}&tab=standings`);
  await expectText(main(page), /Csaba Ödön Grand final Winner/);
});

test('a backgammon knockout has a bracket, cards and sheets, and the arbiter sets its prizes', async () => {
  const id = await start({
    name: 'Cup',
    kind: 'backgammon',
    format: 'knockout',
    length: 7,
    players: players.slice(0, 2),
  });
  expect((await print(id, 'match-cards')).pages).toEqual([expect.stringMatching(/7-point match[^]*Crawford[^]*13/)]);
  expect((await print(id, 'score-sheets')).pages).toEqual([
    expect.stringContaining('Roll Player 1: play or cube action'),
  ]);
  const [final] = await fixturesOf(id);
  await enter(id, final!.id, { winner: players[0], score: [7, 4] });
  expect(await print(id, 'bracket')).toMatchObject({
    landscape: true,
    pages: [expect.stringMatching(/Csaba Ödön 7[^]*Cukor Győző 4/)],
  });

  await page.getByLabel('Sheet').selectOption('Prize list');
  await page.getByText('No prizes have been set').waitFor();
  await page.getByRole('button', { name: 'Set prizes' }).click();
  await page.getByRole('button', { name: 'Place prize' }).click();
  await page.getByLabel('Amount').fill('50');
  await page.getByLabel('Currency').fill('eur');
  await page.getByRole('button', { name: 'Place prize' }).click();
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect((await printOut(page)).pages).toEqual([
    expect.stringMatching(/1 Csaba Ödön 1st place €50\s+2 Cukor Győző 2nd place\s+The prizes add up to €50/),
  ]);
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);
});
