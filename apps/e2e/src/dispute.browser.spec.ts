import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import type {
  Created,
  ImportReport,
  LoggedEvent,
  Match,
  MatchDice,
  Receipt,
  Review,
  Tournament,
} from '@scorebook/contracts';
import { scratchFolder } from '@scorebook/event-store/testing';
import { fileOf, linesIn, signedAnew, type Body } from '@scorebook/verify/forger';
import { SigningKey } from '@scorebook/ledger';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { matchFile } from './browser/files';
import { openHall, PHONE } from './browser/hall';
import { seatPair } from './browser/pair';
import { dialog, eventually, expectText, main } from './browser/reading';
import { expectOn } from './browser/squares';
import { PROGRAM } from './club-process';
import { QUICK_ENGINES } from './review-files';

Object.assign(process.env, QUICK_ENGINES);
const hall = openHall();
const pair = seatPair(hall);
let olga: Page;

beforeAll(async () => {
  olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

const matchOf = (id: string) => hall.api<Match>('GET', `matches/${id}`);
const events = (page: Page) => page.getByRole('list', { name: 'Events of the match' });
const line = (page: Page, text: string) => events(page).getByRole('listitem').filter({ hasText: text });

async function act(id: string, seat: number, action: object): Promise<Match> {
  const { version, players } = await matchOf(id);
  return hall.api('POST', `matches/${id}/actions`, { player: players[seat], version, action, thinkMs: 0 });
}

async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText(name, { exact: true }).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** As the appeal officer does: with a file, and no server or data directory. */
async function verify(text: string, ...flags: string[]) {
  const file = join(scratchFolder(), 'record.jsonl');
  writeFileSync(file, text);
  // Blocking here would hide that the club has closed an idle connection, and the next request would fail on it.
  const command = spawn(process.execPath, [PROGRAM, 'verify', file, '--json', ...flags]);
  const [stdout, [status]] = await Promise.all([textOf(command.stdout), once(command, 'exit')]);
  const { fault, proven } = JSON.parse(stdout) as { fault: object | null; proven?: { code: string }[] };
  return { status, fault, proven: proven?.map(({ code }) => code) };
}

async function rule(choice: string, reason: string): Promise<void> {
  await button(olga, 'Give a ruling').click();
  await dialog(olga).getByRole('radio', { name: choice }).check();
  await dialog(olga).getByLabel('Reason').fill(reason);
  await button(olga, 'Record the ruling').click();
  await dialog(olga).waitFor({ state: 'detached' });
}

describe('a loss on time is contested', () => {
  let id: string;
  let receipt: Receipt;
  let record: string;

  test('the arbiter steps through the moves, clocks, offers and disconnections', async () => {
    const clock = { type: 'increment', seconds: 13 };
    ({ id } = await hall.api<Match>('POST', 'matches', { kind: 'chess', players: pair.players, clock }));
    await pair.bela.goto(`/match/?id=${id}`);
    for (const seat of [0, 1]) await act(id, seat, { type: 'ready' });
    await act(id, 0, { type: 'move', move: 'e4' });
    await act(id, 1, { type: 'move', move: 'e5' });
    await act(id, 1, { type: 'offer-draw' });
    await pair.bela.getByText('Béla wins 1–0').waitFor({ timeout: 40_000 });

    await olga.goto(`/match/?id=${id}`);
    await link(olga, 'Audit').click();
    await expectText(
      events(olga),
      /Béla offered a draw.*Anna lost the connection.*Anna ran out of time.*Anna 0:00\.0.*The match ended: Béla won on time/,
    );
    await expectText(
      line(olga, 'Anna played 1. e4'),
      /Admin token, on behalf of Anna.*\d\d:\d\d:\d\d.*Lag credit \d+ ms.*Anna 0:\d\d.*Béla 0:13/,
    );
    await button(olga, 'Béla played 1… e5').click();
    await expectOn(olga, 'e5', 'black pawn');
    await button(olga, 'Anna played 1. e4').click();
    await expectOn(olga, 'e7', 'black pawn');

    expect(await main(olga).innerText()).not.toContain(id);
    await button(line(olga, 'Anna played'), 'The event as it is stored').click();
    await expectText(line(olga, 'Anna played'), /chess\.moved.*match\.clock-pressed/);
    expect(await seriousFindingsInBothThemes(olga)).toEqual([]);
  });

  test('she records rulings, which the player reads and the club’s trail lists', async () => {
    const { anna } = pair;
    await anna.goto(`/replay/?id=${id}&tab=audit`);
    await rule('Declare a draw', 'The router may have failed');
    await expectText(main(anna), /corrected to: drawn.*The router may have failed.*Olga/);
    await rule('Undo the last change', 'The router was up');
    await rule('Uphold the result', 'Her clock ran as it should');
    await expectText(main(anna), /Result upheld by Olga.*Her clock ran as it should/);
    expect([await button(anna, 'Give a ruling').count(), await sidewaysScroll(anna)]).toEqual([0, 0]);

    await anna.getByRole('radio', { name: 'Proof' }).check();
    receipt = JSON.parse(await download(anna, 'Save a receipt'));
    record = await download(anna, 'Download the record');

    await anna.goto('/audit/');
    await anna.getByLabel('Author').selectOption({ label: 'Olga' });
    await anna.getByLabel('Player').selectOption({ label: 'Anna' });
    const trail = anna.getByRole('list', { name: 'Events, newest first' });
    await expectText(trail, /^The result was upheld: Béla won.*is again: Béla won.*corrected to: drawn/);
    await eventually(async () => expect(await trail.getByRole('listitem').count()).toBe(3));
  });

  test('the record checks without a server, and fails at the line that is altered, dropped or moved', async () => {
    expect(await verify(record, '--receipt', receipt.fingerprint, '--key', receipt.key)).toMatchObject({ status: 0 });
    const lines = linesIn(record);
    const at = lines.findIndex((each) => each.includes('"move":"e5"'));
    const tampered = [
      lines.with(at, lines[at]!.replace('"e5"', '"e6"')),
      lines.toSpliced(at, 1),
      lines.toSpliced(at, 2, lines[at + 1]!, lines[at]!),
    ];
    for (const each of tampered)
      expect(await verify(fileOf(each))).toMatchObject({ status: 1, fault: { line: at + 1 } });
  });

  test('the saved fingerprint exposes a log that was wholly rewritten or shortened', async () => {
    const log: Body[] = [];
    for (let position = 1; position <= receipt.size; position++)
      log.push((await hall.api<LoggedEvent>('GET', `audit/${position}`)).event as unknown as Body);
    const forged = (bodies: Body[]) => signedAnew(new SigningKey('ab'.repeat(32)), bodies).archive;
    const rewritten = forged(
      log.map((each) => (each.type === 'match.result-upheld' ? { ...each, actor: 'system' } : each)),
    );
    const kept = ['--receipt', receipt.fingerprint];
    expect(await verify(rewritten)).toMatchObject({ status: 0 });
    expect(await verify(rewritten, ...kept)).toMatchObject({ fault: { code: 'log-rewritten' } });
    expect(await verify(forged(log.slice(0, -1)), ...kept)).toMatchObject({ fault: { code: 'log-shorter' } });
  });

  test('an engine’s opinion changes neither the result nor the record', async () => {
    const { version, result } = await matchOf(id);
    await hall.api('POST', `matches/${id}/review`);
    await eventually(async () => expect((await hall.api<Review>('GET', `matches/${id}/review`)).status).toBe('done'));
    expect(await matchOf(id)).toMatchObject({ version, result });
    expect((await hall.api<Receipt>('GET', `checkpoint?stream=match:${id}`)).fingerprint).toBe(receipt.fingerprint);
  });
});

test('the dice are committed to before play, and derived again once the seed is revealed', async () => {
  const { anna, bela } = pair;
  const id = await pair.open({ kind: 'backgammon', length: 1 });
  const [commitment] = (await matchOf(id)).dice!.commitments;
  await olga.goto(`/dice/?id=${id}`);
  await expectText(main(olga), new RegExp(`still secret.*${commitment}`));
  await eventually(async () => {
    for (const page of [anna, bela])
      if (await button(page, 'I’m ready').count()) await button(page, 'I’m ready').click({ timeout: 2000 });
    expect((await matchOf(id)).phase).toBe('play');
  });
  await Promise.all([anna, bela].map((page) => page.goto('about:blank')));
  let match = await matchOf(id);
  // The pages are gone, so each roll waits out the time that a link is given.
  const annaHasRolled = async () =>
    (await hall.api<MatchDice>('GET', `matches/${id}/dice`)).rolls.some(({ seat }) => seat === 0);
  while (!(await annaHasRolled())) match = await act(id, match.players.indexOf(match.toAct!), match.actions[0]!);
  expect(match.dice!.serverSeeds).toBeNull();
  const { playerSeeds, serverSeeds } = (await act(id, 0, { type: 'concede' })).dice!;
  expect(playerSeeds).not.toContain(null);

  await anna.goto(`/match/?id=${id}`);
  const record = await download(anna, 'Download the record');
  await link(anna, 'Check the dice').click();
  const rolls = record.match(/"dice":\[/g)!.length;
  const seeds = [commitment, ...playerSeeds, serverSeeds![0]].join('.*');
  await expectText(main(anna), new RegExp(`all ${rolls} rolls again.*${seeds}.*Fits the fingerprint.*does not prove`));
  expect(await anna.evaluate('crypto.subtle')).toBeUndefined();
  expect([await seriousFindingsInBothThemes(anna), await sidewaysScroll(anna)]).toEqual([[], 0]);
  expect(await verify(record)).toMatchObject({ status: 0, proven: expect.arrayContaining(['dice-derived']) });

  await anna.goto(`/player/?id=${pair.players[0]}`);
  await expectText(anna.getByRole('region', { name: 'Dice' }), /Rolled by the server.*Too few rolls to judge/);
});

test('typed-in moves and physical dice are labelled as reported', async () => {
  const { matches } = await hall.api<ImportReport>('POST', 'imports?filename=a.mat', matchFile('Anna', 'Béla').buffer);
  await olga.goto(`/replay/?id=${matches[0]!.matchId}&tab=audit`);
  await expectText(line(olga, 'Game 2 was read from the file'), 'Reported, not proven');
  await olga.goto(`/dice/?id=${matches[0]!.matchId}`);
  await expectText(main(olga), 'as reported, and cannot be proven');

  const cup = { name: 'Cup', kind: 'chess', format: 'knockout', players: pair.players };
  const { id } = await hall.api<Created>('POST', 'tournaments', cup);
  const { matchId } = (await hall.api<Tournament>('POST', `tournaments/${id}/rounds`)).fixtures[0]!;
  const entries = ['f3', 'e5', 'g4', 'Qh4#'].map((text) => ({ type: 'move', text }));
  await hall.api('PUT', `matches/${matchId}/sheet`, { sheet: { games: [{ entries }] } });
  await olga.goto(`/replay/?id=${matchId}&tab=audit`);
  await expectText(line(olga, 'played 2. g4'), 'Reported, not proven');
});

it('shows a discarded draw and a board that was set by hand, with their author', async () => {
  const players = await Promise.all(['Ada Lind', 'Bo Ek', 'Cy Roos', 'Di Holm'].map((name) => hall.addMember(name)));
  const setUp = { name: 'Spring Open', kind: 'chess', format: 'swiss', draw: 'lot', rounds: 3, players };
  const { id } = await hall.api<Created>('POST', 'tournaments', setUp);
  await hall.api('POST', `tournaments/${id}/draft`, {});
  await olga.goto(`/console/?id=${id}`);
  await button(olga, 'Discard').click();
  await expectText(dialog(olga), 'The draw stays on record');
  await dialog(olga).getByRole('button', { name: 'Discard' }).click();
  await dialog(olga).waitFor({ state: 'detached' });
  const { pairs } = await hall.api<{ pairs: string[][] }>('POST', `tournaments/${id}/draft`, {});
  await hall.api('PUT', `tournaments/${id}/draft`, { pairs: [pairs[0], pairs[1]!.toReversed()], bye: null });
  await hall.api('POST', `tournaments/${id}/rounds`, { reason: 'Agreed' });

  const page = await hall.visit('/verify/', PHONE);
  const buffer = Buffer.from(await hall.download(`tournaments/${id}/record`));
  await page.locator('input[type=file]').setInputFiles({ name: 'open.jsonl', mimeType: 'text/plain', buffer });
  await expectText(main(page), 'A draw was made, and then discarded by Olga.');
  await expectText(main(page), 'was set by hand');
  expect(await sidewaysScroll(page)).toBeFalsy();
});
