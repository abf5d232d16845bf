import type { ClubStatus, Match } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { openHall, PHONE } from './browser/hall';
import { eventually, expectText, main } from './browser/reading';
import { expectOn } from './browser/squares';

const TABS = 20;
const MATCHES = 7;

const hall = openHall();
const matches: string[] = [];
const tabs: Page[] = [];

async function act(id: string, action: object) {
  const { toAct: player, version } = await hall.api<Match>('GET', `matches/${id}`);
  await hall.api('POST', `matches/${id}/actions`, { player, version, action });
}

/** Makes a move in every match, and sees it arrive in these tabs. */
async function expectToFollow(shown: readonly Page[], move: string, piece: string) {
  for (const id of matches) await act(id, { type: 'move', move });
  for (const tab of shown) await expectOn(tab, move.slice(2), piece);
}

function expectOneStream() {
  return eventually(async () => expect((await hall.api<ClubStatus>('GET', 'club/status')).liveConnections).toBe(1));
}

beforeAll(async () => {
  const players = [await hall.addMember('Anna'), await hall.addMember('Béla')];
  while (matches.length < MATCHES) {
    const { id } = await hall.api<Match>('POST', 'matches', { kind: 'chess', players });
    while ((await hall.api<Match>('GET', `matches/${id}`)).phase !== 'play') await act(id, { type: 'ready' });
    matches.push(id);
  }
});

test('twenty tabs share one stream, also when the one that holds it is closed or frozen', async () => {
  const home = await hall.visit('/', PHONE);
  while (tabs.length < TABS - 1) {
    const tab = await home.context().newPage();
    await tab.goto(`/match/?id=${matches[tabs.length % MATCHES]}`);
    await expectOn(tab, 'e2', 'white pawn');
    tabs.push(tab);
  }
  await expectToFollow(tabs, 'e2e4', 'white pawn');
  await expectOneStream();

  // The tab that was opened last holds the stream.
  await tabs.pop()!.close();
  await expectToFollow(tabs, 'e7e5', 'black pawn');

  // A phone stops a tab's scripts without a word, and leaves its connection open.
  const frozen = tabs.pop()!;
  await frozen.reload();
  await expectToFollow([frozen], 'g1f3', 'white knight');
  const debug = await home.context().newCDPSession(frozen);
  await debug.send('Debugger.enable');
  await debug.send('Debugger.pause');
  await expectToFollow(tabs, 'b8c6', 'black knight');
  await expectOneStream();

  await debug.send('Debugger.resume');
  await expectOn(frozen, 'c6', 'black knight');
  await act(matches[0]!, { type: 'concede' });
  await expectText(main(home), /Recent results.*Anna/);
  await expectOneStream();
}, 300_000);
