import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Created, PersonalLink, Tournament } from '@scorebook/contracts';
import { scratchFolder } from '@scorebook/event-store/testing';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { boards } from './browser/console';
import { openHall } from './browser/hall';
import { eventually, expectText, main } from './browser/reading';
import { scorebook } from './club-process';

const hall = openHall();
const players: string[] = [];
let olga: string;

beforeAll(async () => {
  for (const name of ['Anna', 'Béla', 'Cili', 'Dani', 'Emma', 'Feri']) players.push(await hall.addMember(name));
  olga = await hall.addMember('Olga', 'arbiter');
});

async function swiss() {
  const request = { name: 'Club Night', kind: 'chess', format: 'swiss', rounds: 3, players };
  const { id } = await hall.api<Created>('POST', 'tournaments', request);
  const call = (method: string, rest: string, body: object = {}) =>
    hall.api<Tournament>(method, `tournaments/${id}/${rest}`, body);
  /** Each board's result, and how often it was changed. */
  const onRecord = async (opened: Tournament) =>
    (await hall.api<Tournament>('GET', `tournaments/${id}`)).fixtures.map((board, index) => [
      board.result ? (['1-0', '0-1'][board.players.indexOf(board.winner ?? '')] ?? 'draw') : null,
      board.revision - opened.fixtures[index]!.revision,
    ]);
  return { address: `/console/?id=${id}`, call, onRecord };
}

async function consoleAt(address: string): Promise<Page> {
  const page = await hall.signIn(olga);
  await page.goto(address);
  await boards(page).first().waitFor();
  return page;
}

/** Types with no way to the server, and closes the tab. Returns a new one in the same browser. */
async function typeAndClose(page: Page, keys: string): Promise<Page> {
  await page.keyboard.type(keys);
  await expectText(main(page), 'waiting in this browser');
  const next = await page.context().newPage();
  await page.close();
  return next;
}

async function signInAs(page: Page, member: string): Promise<void> {
  await page.goto((await hall.api<PersonalLink>('POST', `members/${member}/link`)).path);
  await page.waitForURL('/');
}

const keptIn = (page: Page) => page.evaluate(`Object.keys(localStorage).filter((key) => key.includes('entry')).length`);

test('results typed while the server is away outlast the page, and two tabs record each once', async () => {
  const { address, call, onRecord } = await swiss();
  const opened = await call('POST', 'rounds');
  let page = await consoleAt(address);
  await hall.outage(async () => void (page = await typeAndClose(page, '1u0=1')));
  const second = await page.context().newPage();
  await Promise.all([page.goto(address), second.goto('/')]);
  await expectText(main(page), 'Ready for round 2');
  await eventually(async () => expect(await keptIn(page)).toBe(0));
  expect(await onRecord(opened)).toEqual([
    ['0-1', 3],
    ['draw', 1],
    ['1-0', 1],
  ]);
});

test('kept results wait for whoever typed them, and never replace what somebody entered meanwhile', async () => {
  const { address, call, onRecord } = await swiss();
  const opened = await call('POST', 'rounds');
  let page = await consoleAt(address);
  await hall.outage(async () => void (page = await typeAndClose(page, '111')));
  const [first, second] = opened.fixtures;
  await call('PUT', `fixtures/${first!.id}/result`, { winner: first!.players[1] });
  await call('PUT', `fixtures/${second!.id}/result`, { winner: second!.players[0] });

  await page.context().clearCookies();
  await signInAs(page, await hall.addMember('Péter', 'arbiter'));
  await link(page, 'Look at them').click();
  await expectText(main(page), /Not saved for.*Olga typed this in this browser/);
  expect(await onRecord(opened)).toEqual([
    ['0-1', 1],
    ['1-0', 1],
    [null, 0],
  ]);

  await signInAs(page, olga);
  await eventually(async () =>
    expect(await onRecord(opened)).toEqual([
      ['0-1', 1],
      ['1-0', 1],
      ['1-0', 1],
    ]),
  );
  await link(page, 'Look at them').click();
  await expectText(main(page), 'Someone else changed this board first');
  await button(page, 'Leave it as it is').click();
  expect(await keptIn(page)).toBe(0);
});

test('after a restore, a kept draw does not land on the pair that now has its board', async () => {
  const { address, call, onRecord } = await swiss();
  const backup = join(scratchFolder(), 'backup.jsonl');
  await hall.outage(async (data) =>
    expect(scorebook(['export', '--data', data, '--out', backup])).toMatchObject({ status: 0 }),
  );
  await call('POST', 'rounds');
  let page = await consoleAt(address);
  await hall.outage(async (data) => {
    page = await typeAndClose(page, '=');
    rmSync(data, { recursive: true });
    expect(scorebook(['restore', '--data', data, backup])).toMatchObject({ status: 0 });
  });
  await call('POST', 'draft');
  await call('PUT', 'draft', { pairs: [players.slice(0, 2), players.slice(2, 4), players.slice(4)], bye: null });
  const opened = await call('POST', 'rounds', { reason: 'Paired by hand' });

  await signInAs(page, olga);
  await link(page, 'Look at them').click();
  await expectText(main(page), /Not saved for.*no longer paired on that board/);
  expect(await onRecord(opened)).toEqual([
    [null, 0],
    [null, 0],
    [null, 0],
  ]);
});
