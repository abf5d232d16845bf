import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { BackupStatus, ClubStatus, type LiveEvent } from '@scorebook/contracts';
import { checkArchive, EventStore } from '@scorebook/event-store';
import { scratchFolder } from '@scorebook/event-store/testing';
import { ClubConfig, setClubTimeZone } from '@scorebook/server-kernel';
import { Listeners } from '@scorebook/server-live';
import { until } from '../analysis/bench';
import { listen } from '../testing/event-stream';
import { useClub } from '../testing/test-club';

const test = useClub();
const configure = (config: ClubConfig) => Object.assign(test.club.app.get(ClubConfig), config);
const status = async () => ClubStatus.parse(await test.root.get('club/status'));

async function metric(name: string) {
  const lines = (await test.root.get<string>('metrics')).split('\n');
  return Number(lines.find((line) => line.startsWith(`scorebook_${name} `))?.split(' ')[1]);
}

afterEach(() => jest.restoreAllMocks());

it('shows a halted projection with its reason and lag, stays ready, and recovers', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const members = async () => (await status()).duties.find(({ name }) => name === 'members');
  await test.club.database.query('ALTER TABLE members ADD CONSTRAINT spoilt CHECK (false) NOT VALID');
  await test.member();
  await until(async () => Boolean((await members())?.fault));
  expect(await members()).toMatchObject({ lag: 1, fault: expect.stringContaining('"spoilt"') });
  expect([await metric('duty_lag_events{duty="members"}'), await metric('duty_halted{duty="members"}')]).toEqual([
    1, 1,
  ]);
  expect(await metric('append_seconds_count')).toBeGreaterThanOrEqual(1);
  expect(await test.root.get('health')).toMatchObject({ halted: ['members'] });
  expect(await test.visitor().get('health/ready')).toBe('ready\n');

  await test.club.database.query('ALTER TABLE members DROP CONSTRAINT spoilt');
  await until(async () => (await members())?.fault === null);
  expect(await members()).toMatchObject({ lag: 0 });
});

describe('backups', () => {
  const directory = join(scratchFolder(), 'backups');
  const files = () => readdirSync(directory).map((name) => join(directory, name));
  const backUp = async () => BackupStatus.parse(await test.root.call('POST', 'club/backups'));

  it('count a download, where none are scheduled', async () => {
    expect(await test.root.get('club/backups')).toMatchObject({ latest: null, everySeconds: null });
    expect(await test.root.refusal('POST', 'club/backups')).toBe('409 backups-off');
    await test.root.get('club/archive');
    await until(async () => (await test.root.get<BackupStatus>('club/backups')).eventsSince === 0);
  });

  it('report a failure until one succeeds, and are written only after a change', async () => {
    jest.spyOn(console, 'error').mockImplementation(() => {});
    configure({ backups: { directory, everyMs: 60_000, keep: 4 } });
    writeFileSync(directory, 'a file in the way');
    await test.member();
    expect(await backUp()).toMatchObject({ eventsSince: 1, fault: { cause: 'no-folder' } });
    expect(await metric('backup_failing')).toBe(1);
    rmSync(directory);
    const position = await test.position();
    expect(await backUp()).toMatchObject({ eventsSince: 0, fault: null, latest: { position } });

    const written = files().map((file) => statSync(file).ino);
    await backUp();
    expect(files().map((file) => statSync(file).ino)).toEqual(written);
    expect(files().map((file) => statSync(file).mode & 0o777)).toEqual([0o600]);
  });

  it('drop an erased name, clear their drafts, and leave the files of another club alone', async () => {
    const holders = () => files().filter((file) => readFileSync(file, 'utf8').includes('Zed Leaver'));
    const other = join(directory, 'scorebook-2020-01-01T000000Z-0123456789ab-1.jsonl');
    const draft = `${files()[0]}.12ab.rows.part`;
    for (const file of [other, draft]) writeFileSync(file, '');
    const leaver = await test.member('Zed Leaver');
    await backUp();
    await test.root.call('DELETE', `members/${leaver}`);
    await backUp();
    expect([holders(), files().includes(other), files().includes(draft)]).toEqual([[], true, false]);
  });

  it('are each one moment of the club, while it is being written to', async () => {
    let writing = true;
    const writer = (async () => {
      while (writing) await test.member();
    })();
    for (let taken = 0; taken < 3; taken++) {
      const file = join(scratchFolder(), 'archive');
      const text = await test.root.get<string>('club/archive');
      writeFileSync(file, text);
      await checkArchive(file);
      // One member has been erased.
      expect(text.match(/"table":"people".*"Member /g)).toHaveLength(
        text.match(/"type":"member\.joined"/g)!.length - 1,
      );
    }
    writing = false;
    await writer;
  });
});

describe('live connections', () => {
  const listeners = () => test.club.app.get(Listeners);
  afterEach(() => until(() => listeners().count === 0));

  async function follow(query = '') {
    const stream = await listen(test.visitor(), query);
    expect(await stream.next()).toMatchObject({ event: 'ready' });
    async function next(): Promise<LiveEvent> {
      const message = await stream.next();
      return message?.event === 'ping' ? next() : JSON.parse(message!.data!);
    }
    return { next, close: stream.close };
  }

  /** Connects, and then reads nothing. */
  async function stall(query: string) {
    const [response] = (await once(get(`${test.url}/api/live?${query}`), 'response')) as [IncomingMessage];
    return response.on('error', () => {});
  }

  let bulks = 0;
  async function appendBulk() {
    const events = [{ type: 'bulk.written', data: { filler: 'x'.repeat(500_000) } }];
    const writes = [{ stream: `bulk:${++bulks}`, expected: { version: 0, hash: null }, events }];
    const at = new Date().toISOString();
    await test.club.app.get(EventStore).append({ command: `bulk-${bulks}`, actor: 'system', at, writes });
  }

  it('refuse a surplus client, go on serving the others, and give a free place to the next', async () => {
    configure({ liveLimit: 2 });
    const seated = [await follow(), await follow()];
    const surplus = await Promise.all([1, 2, 3].map(() => test.visitor().refusal('GET', 'live')));
    expect(new Set(surplus)).toEqual(new Set(['503 too-many-listeners']));
    expect([await metric('live_connections'), await metric('live_dropped_total{cause="surplus"}')]).toEqual([2, 3]);
    const id = await test.member();
    for (const each of seated) expect(await each.next()).toMatchObject({ stream: `member:${id}` });
    await seated.pop()!.close();
    await until(() => listeners().count === 1);
    await Promise.all([...seated, await follow()].map((each) => each.close()));
    configure({ liveLimit: undefined });
  });

  it('serialise an event once for all of them', async () => {
    const crowd = await Promise.all([1, 2, 3, 4, 5].map(() => follow()));
    const stringify = jest.spyOn(JSON, 'stringify');
    await test.member();
    const [heard] = await Promise.all(crowd.map((each) => each.next()));
    const frames = stringify.mock.calls.filter(([value]) => value?.position === heard!.position && value.stream);
    expect(frames).toHaveLength(1);
    await Promise.all(crowd.map((each) => each.close()));
  });

  it("tell a visitor of a merge, and not of a member's sign-ins", async () => {
    const [id, duplicate] = await test.members(2);
    const visitor = await follow();
    await test.root.call('POST', `members/${id}/link`);
    await test.root.call('POST', `members/${id}/merge`, { duplicate });
    await test.member();
    const heard: string[] = [];
    while (heard.at(-1) !== 'member.joined') heard.push((await visitor.next()).type);
    expect(heard.sort()).toEqual(['member.absorbed', 'member.joined', 'member.merged']);
    await visitor.close();
  });

  it('drop a client that stops reading, while another gets every event', async () => {
    const [stalled, reading] = [await stall('streams=bulk'), await follow('streams=bulk')];
    while (listeners().dropped.slow === 0 && bulks < 100) {
      await appendBulk();
      expect((await reading.next()).stream).toBe(`bulk:${bulks}`);
    }
    expect([listeners().count, await metric('live_dropped_total{cause="slow"}')]).toEqual([1, 1]);
    stalled.destroy();
    await reading.close();
  });

  it('drop a client that stops reading while it catches up', async () => {
    const { epoch } = await test.club.app.get(EventStore).head();
    const stalled = await stall(`streams=bulk&after=${epoch}:0`);
    await until(() => (listeners().ping(), listeners().count === 0));
    expect(listeners().dropped.slow).toBe(2);
    stalled.destroy();
  });
});

describe("the club's time zone", () => {
  const save = (more: object) => test.root.call('PUT', 'club', { name: 'Club', requireSignIn: false, ...more });
  /** The day that a new event is given, and its time. */
  async function dated() {
    await test.root.call('POST', 'members', { name: 'Ada' });
    const [{ body }] = await test.club.database.query<{ body: string }>(
      'SELECT body FROM events ORDER BY position DESC LIMIT 1',
    );
    const { at, day = at.slice(0, 10) } = JSON.parse(body);
    return { at, day };
  }
  async function expectHoursAhead(hours: number) {
    const { at, day } = await dated();
    expect(day).toBe(new Date(Date.parse(at) + hours * 3_600_000).toISOString().slice(0, 10));
  }

  // At any hour, one of the two is on another day than the tests' own.
  it.each([
    ['Pacific/Kiritimati', 14],
    ['Pacific/Pago_Pago', -11],
  ])('dates events in %s, after a save that leaves it out and after a restart', async (timeZone, hours) => {
    await save({ timeZone });
    await expectHoursAhead(hours);
    await save({});
    await test.club.close();
    setClubTimeZone(null);
    await test.open(test.location);
    await expectHoursAhead(hours);
    await save({ timeZone: null });
    await expectHoursAhead(0);
  });

  it('is refused when it is misspelt', async () => {
    const settings = { name: 'Club', requireSignIn: false, timeZone: 'Europe/Budapset' };
    expect(await test.root.refusal('PUT', 'club', settings)).toBe('400 invalid-request');
  });
});
