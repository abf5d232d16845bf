import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import type { BackupStatus, Created, Member, Session } from '@scorebook/contracts';
import { copyBlankDatabase } from '@scorebook/event-store/testing';
import type { Browser, Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { launchChromium } from './browser/chromium';
import { watchForFaults } from './browser/faults';
import { dialog, eventually, expectText, main } from './browser/reading';
import { ADMIN_TOKEN, scratchDirectory, startClub, type RunningClub } from './club-process';

const PASSWORD = 'correct horse';
const SETUP = { clubName: 'Club', name: 'Eve', username: 'eve', password: PASSWORD };
/** Still loopback, but not the address that a closed club listens on. It stands for the hall's network. */
const HALL = '127.0.0.2';

const folders: string[] = [];
const faults: string[] = [];
let data: string, stick: string, copies: string;
let club: RunningClub;
let browser: Browser;
let laptop: Page;

const button = (name: string) => laptop.getByRole('button', { name, exact: true });
const confirm = (name: string) => dialog(laptop).getByRole('button', { name, exact: true }).click();
const names = async () => (await club.api<{ items: Member[] }>('GET', 'members')).items.map(({ name }) => name).sort();
const copied = () => readdirSync(copies).map((name) => join(copies, name));

async function newData() {
  folders.push(await copyBlankDatabase(scratchDirectory()));
  return folders.at(-1)!;
}

/** With headers that `fetch` will not send. Gives the status and the refusal's code. */
async function ask(
  method: string,
  path: string,
  body: unknown,
  headers: Record<string, string> = {},
  host = '127.0.0.1',
) {
  const sent = request({
    host,
    port: club.port,
    method,
    path: `/api/${path}`,
    agent: false,
    headers: { 'content-type': 'application/json', connection: 'keep-alive', ...headers },
  }).end(JSON.stringify(body));
  const [answer] = await once(sent, 'response');
  return `${answer.statusCode} ${JSON.parse(Buffer.concat(await answer.toArray()).toString()).code}`;
}

async function hallConnects() {
  const socket = connect(club.port, HALL);
  return once(socket, 'connect').then(
    () => (socket.destroy(), true),
    () => false,
  );
}

async function openLaptop() {
  const context = await browser.newContext({ baseURL: club.url, viewport: { width: 1280, height: 800 } });
  context.setDefaultTimeout(30_000);
  // The server is away during a restore, and after a stop.
  await watchForFaults(context, club.url, (fault) => fault.includes('net::ERR_') || faults.push(fault));
  await laptop?.context().close();
  laptop = await context.newPage();
  await laptop.goto('/');
}

async function signInAfterRestore() {
  await main(laptop).getByRole('link', { name: 'Sign in' }).click({ timeout: 200_000 });
  await laptop.getByLabel('Username').fill('olga');
  await laptop.getByLabel('Password').fill(PASSWORD);
  await main(laptop).getByRole('button', { name: 'Sign in' }).click();
  await expectText(main(laptop), 'Kőbánya Chess');
}

async function expectAccessible() {
  expect([await seriousFindingsInBothThemes(laptop), await sidewaysScroll(laptop)]).toEqual([[], 0]);
}

beforeAll(async () => {
  // A memory disk is another disk to the system, as a stick is.
  folders.push((stick = mkdtempSync('/dev/shm/scorebook-pendrájv-')));
  copies = join(stick, 'Scorebook backups');
  club = await startClub({ data: (data = await newData()) });
  browser = await launchChromium();
});
afterEach(() => expect(faults.splice(0)).toEqual([]));
afterAll(async () => {
  await browser?.close();
  await club?.stop();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

test.each<[string, Record<string, string>]>([
  ['a page whose name points at loopback', { host: 'rebound.test' }],
  ['a proxy that says so', { 'x-forwarded-for': '192.0.2.7' }],
  ['a proxy that does not', { connection: 'close' }],
])('%s can neither create the admin nor restore', async (_, headers) => {
  expect(await ask('POST', 'setup', SETUP, headers)).toBe('401 setup-link-not-valid');
  expect(await ask('POST', 'setup/restore', {}, headers)).toBe('403 not-at-laptop');
});

test('nor can another site in the laptop’s own browser', async () => {
  for (const path of ['setup', 'setup/restore'])
    expect(await ask('POST', path, SETUP, { origin: 'http://other.test' })).toBe('403 csrf-check-failed');
});

test('a phone that is let in cannot either, and is sent no secret', async () => {
  expect(await hallConnects()).toBe(false);
  await club.api('PUT', 'laptop/network', { open: true });
  const own = { host: `127.0.0.1:${club.port}` };
  expect(await ask('POST', 'setup', SETUP, own, HALL)).toBe('401 setup-link-not-valid');
  const asAdmin = { ...own, authorization: `Bearer ${ADMIN_TOKEN}` };
  expect(await ask('POST', 'laptop/stop', {}, asAdmin, HALL)).toBe('403 not-at-laptop');
  const session: Session = await (await fetch(`http://${HALL}:${club.port}/api/session`)).json();
  expect(session).toMatchObject({ atLaptop: false, club: { needsAdmin: true } });
  expect(JSON.stringify(session)).not.toContain(club.links[0]!.split('#')[1]);
  await club.api('PUT', 'laptop/network', { open: false });
});

test('the first page creates the admin, once', async () => {
  await openLaptop();
  await laptop.getByLabel('Club name').fill('Kőbánya Chess');
  await expectAccessible();
  await laptop.getByLabel('Your name').fill('Olga');
  await laptop.getByLabel('Username').fill('olga');
  await laptop.getByLabel('Password').fill(PASSWORD);
  await button('Create the club').click();
  await laptop.waitForURL('/');
  await expectText(main(laptop), 'Kőbánya Chess');
  expect(await ask('POST', 'setup', SETUP)).toBe('401 setup-link-not-valid');
  expect(await ask('POST', 'setup/restore', {})).toBe('409 club-has-admin');
});

test('the admin lets the phones in, and they get back in after a flat battery', async () => {
  await button('More').click();
  await laptop.getByRole('link', { name: 'This computer' }).click();
  await button('Let phones in').click();
  await button('Shut phones out').waitFor();
  expect(await hallConnects()).toBe(true);
  await club.end('SIGKILL');
  club = await startClub({ data, port: club.port });
  // A laptop on no network has no address by which to know the hall again.
  const hasAddress = Object.values(networkInterfaces())
    .flat()
    .some((each) => each?.family === 'IPv4' && !each.internal);
  expect(await hallConnects()).toBe(hasAddress);
  await club.api('PUT', 'laptop/network', { open: true });
});

test('shutting them out also ends the connections that they have', async () => {
  const phone = connect(club.port, HALL).on('error', () => {});
  phone.write(`GET /api/live HTTP/1.1\r\nHost: ${HALL}\r\n\r\n`);
  await once(phone, 'data');
  await button('Shut phones out').click();
  await confirm('Shut phones out');
  await button('Let phones in').waitFor();
  await eventually(async () => expect(phone.destroyed).toBe(true));
  expect(await hallConnects()).toBe(false);
});

test('the reminder stays after a download to the same disk, and goes once a stick has a backup', async () => {
  const due = async () => (await club.api<BackupStatus>('GET', 'club/backups')).copyDue;
  await (await laptop.request.get('/api/club/archive')).body();
  expect(await due()).toBe(true);

  await button('Choose a folder').click();
  await dialog(laptop).getByLabel('Folder').fill(join(data, 'backups'));
  await confirm('Use this folder');
  await expectText(dialog(laptop), 'part of the club’s own data');
  await expectAccessible();
  await dialog(laptop).getByLabel('Folder').fill(stick);
  await confirm('Use this folder');
  await expectText(main(laptop), /Latest copy \w+ \d/);
  await expectAccessible();
  expect([await due(), copied().length]).toEqual([false, 1]);
});

test('a stick that was pulled out raises no alarm, and an erasure reaches it once it is back', async () => {
  const { id } = await club.api<Created>('POST', 'members', { name: 'Zsófia Törlendő' });
  await club.api('POST', 'club/backups');
  const holdHer = () => copied().filter((path) => readFileSync(path, 'utf8').includes('Törlendő')).length;
  expect(holdHer()).toBe(1);

  renameSync(copies, `${copies}-away`);
  await club.api('DELETE', `members/${id}`);
  expect((await club.api<BackupStatus>('POST', 'club/backups')).fault).toBeNull();
  await expectText(main(laptop), 'Plug its drive in');
  expect(existsSync(copies)).toBe(false);

  renameSync(`${copies}-away`, copies);
  await button('Copy now').click();
  await eventually(async () => expect([copied().length, holdHer()]).toEqual([1, 0]));
});

test('a file that is no backup, and a damaged one, change nothing', async () => {
  const choose = (text: string) =>
    laptop
      .getByLabel('Choose a backup file')
      .setInputFiles({ name: 'old.jsonl', mimeType: '', buffer: Buffer.from(text) });
  await choose('Name,Rating');
  await confirm('Restore');
  await expectText(dialog(laptop), 'not a Scorebook backup');
  await confirm('Cancel');

  await choose(readFileSync(copied()[0]!, 'utf8').replace('"role":"admin"', '"role":"player"'));
  await confirm('Restore');
  await expectText(main(laptop), /Nothing was restored.*That backup is damaged.*at line \d/);
  await laptop.getByRole('link', { name: 'Back' }).click();
  expect([await names(), existsSync(join(data, 'restoring'))]).toEqual([['Olga'], false]);
});

test('an earlier backup is restored, and the present club is kept aside and listed', async () => {
  await button('Restore').first().click();
  await club.api('POST', 'members', { name: 'Latecomer' });
  await confirm('Restore');
  await signInAfterRestore();
  expect(await names()).toEqual(['Olga']);

  const [kept = ''] = readdirSync(join(data, 'aside'));
  expect(existsSync(join(data, 'aside', kept, 'database/PG_VERSION'))).toBe(true);
  const { items } = await club.api<{ items: { name: string; current: boolean }[] }>('GET', 'laptop/backups');
  const before = items.find(({ current }) => !current)!;
  expect(readFileSync(join(data, 'backups', before.name), 'utf8')).toContain('Latecomer');
});

test('an erasure deletes the kept club, but not another club that was kept', async () => {
  mkdirSync(join(data, 'aside/another'));
  writeFileSync(join(data, 'aside/another/first-event'), 'another hash');
  const { id } = await club.api<Created>('POST', 'members', { name: 'Gone Soon' });
  await club.api('DELETE', `members/${id}`);
  await eventually(async () => expect(readdirSync(join(data, 'aside'))).toEqual(['another']));
});

test('stopping takes a last backup to the stick, and forgets that phones were let in', async () => {
  await club.api('PUT', 'laptop/network', { open: true });
  await club.api('POST', 'members', { name: 'Last Member' });
  await laptop.goto('/this-computer/');
  const exit = once(club.child, 'exit');
  await button('Stop the club').click();
  await confirm('Stop the club');
  await expectText(main(laptop), /The club has stopped.*The last backup holds everything\.$/);
  expect(await exit).toEqual([0, null]);
  expect(JSON.parse(readFileSync(join(data, 'laptop.json'), 'utf8'))).toEqual({ secondFolder: copies });
});

test('on another laptop the first page restores the stick’s backup, and closing the window stops it in order', async () => {
  await club.end();
  club = await startClub({ data: (data = await newData()), env: { SCOREBOOK_LOG_LEVEL: 'info' } });
  await openLaptop();
  const last = copied().find((path) => readFileSync(path, 'utf8').includes('Last Member'))!;
  await laptop.getByLabel('Choose a backup file').setInputFiles(last);
  await signInAfterRestore();
  expect([await names(), existsSync(join(data, 'aside'))]).toEqual([['Last Member', 'Olga'], false]);

  expect(await main(laptop).innerText()).not.toContain('another key');

  // As when its terminal has gone, it has nowhere to write.
  for (const output of [club.child.stdout, club.child.stderr]) output!.destroy();
  await club.end('SIGHUP');
  expect(club.child.exitCode).toBe(0);
});
