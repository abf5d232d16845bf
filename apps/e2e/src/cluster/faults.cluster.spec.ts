import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Created, Match, PersonalLink, Review, Session } from '@scorebook/contracts';
import { apiAt, ROOT, scratchDirectory, startClub, startProcess } from '../club-process';
import { ACTOR } from './caller';
import { Evening, LONG_MATCHES } from './evening';
import { Rig, TOPIC, type LoggedEvent } from './rig';
import { stallHolding } from './stall';
import { asKafkaAdmin, readTopic } from './topic';
import { until } from './until';

// One evening, in order: each test goes on from where the one before it left the cluster.
jest.setTimeout(300_000);

/** Longer than the silence that counts as an outage. */
const OUTAGE_MS = 7000;

const folder = scratchDirectory();
let rig: Rig;
let cluster: Rig['cluster'];
let evening: Evening;

beforeAll(async () => {
  rig = await Rig.create();
  cluster = rig.cluster;
  evening = new Evening(cluster.apis.map(({ url }) => url));
  // All four nodes meet the empty database together.
  await cluster.start();
}, 900_000);

afterAll(async () => {
  await evening?.stop();
  await cluster?.remove();
  rmSync(folder, { recursive: true, force: true });
});

/** Waits until each of the long matches has moved on. */
async function playGoesOn() {
  const before = new Map(evening.progress);
  await until('every match has moved on', () => {
    evening.check();
    return [...evening.progress].filter(([id, actions]) => actions > (before.get(id) ?? 0)).length === LONG_MATCHES;
  });
}

/** A tournament finishes only by the work of projections and a process manager. */
async function tournamentsGoOn() {
  const before = evening.sideEventsFinished;
  await until('a tournament has finished', () => (evening.check(), evening.sideEventsFinished > before));
}

async function liveUpdatesComeFrom(source: 'topic' | 'database') {
  for (const api of cluster.apis) {
    const before = await rig.liveEvents(source, api);
    await until(`${api.name} has events from the ${source}`, async () => (await rig.liveEvents(source, api)) > before);
  }
}

const activeWorker = () => until('one worker holds every duty', () => rig.activeWorker());
const ofType = (events: LoggedEvent[], type: string) => events.filter((event) => event.type === type);

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

describe('at the start', () => {
  it(`plays ${LONG_MATCHES} matches at once, with live updates from the topic`, async () => {
    await evening.begin();
    await playGoesOn();
    await liveUpdatesComeFrom('topic');
  });

  it('shares sign-ins, attempt limits and the signing key between the nodes', async () => {
    const [one, other] = cluster.apis;
    const post = (url: string, path: string, body: object) =>
      fetch(`${url}/api/${path}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
    const [id] = await evening.newPlayers(1);
    const { token } = await evening.caller.post<PersonalLink>(`members/${id}/link`);
    const cookie = (await post(one.url, 'session/link', { token })).headers.get('set-cookie')!.split(';')[0]!;
    const session = (await (await fetch(`${other.url}/api/session`, { headers: { cookie } })).json()) as Session;
    expect(session.viewer?.id).toBe(id);

    const statuses: number[] = [];
    for (let attempt = 0; attempt < 9; attempt++) {
      const { url } = cluster.apis[attempt % 2]!;
      statuses.push((await post(url, 'session', { username: 'nobody', password: 'not the password' })).status);
    }
    expect(statuses).toEqual([...Array(8).fill(401), 429]);

    const keys = await Promise.all(cluster.apis.map(({ url }) => apiAt(url)<{ key: string }>('GET', 'checkpoint')));
    expect(new Set(keys.map(({ key }) => key)).size).toBe(1);
  });

  it('reviews a match by one of the two workers in the group', async () => {
    await until('both workers share the topic', async () => {
      const { groups } = await asKafkaAdmin(cluster.variables.KAFKA_BROKERS, (admin) =>
        admin.describeGroups([`${TOPIC}.reviews`]),
      );
      return groups[0]?.state === 'Stable' && groups[0].members.length === 2;
    });
    const { id } = await evening.act(await evening.friendly({ kind: 'chess' }, 6), { type: 'concede' });
    await evening.caller.post(`matches/${id}/review`);
    await until('it is done', async () => (await evening.caller.get<Review>(`matches/${id}/review`)).status === 'done');
    expect(await rig.query(`SELECT attempts FROM reviews`)).toEqual([{ attempts: 1 }]);
  });
});

describe.each([
  ['first', 0],
  ['second', 1],
] as const)('the %s round of faults', (_, round) => {
  let start: number;
  beforeAll(async () => void (start = (await rig.head()).position));

  it('an api node is killed', async () => {
    await cluster.apis[round].stop('SIGKILL');
    await playGoesOn();
    await cluster.apis[round].start();
  });

  it('the active worker is killed, and the other calls a flag that fell meanwhile', async () => {
    const worker = await activeWorker();
    await worker.stop('SIGKILL');
    const { id } = await evening.friendly({ kind: 'chess', clock: { type: 'increment', seconds: 1 } }, 2);
    const result = await until('the flag falls', async () => (await evening.caller.get<Match>(`matches/${id}`)).result);
    expect(result.reason).toBe('time');
    await worker.start();
    await tournamentsGoOn();
    expect(await activeWorker()).not.toBe(worker);
  });

  it('the active worker stalls on a checkpoint until it has lost its duties, and wakes', async () => {
    const worker = await activeWorker();
    await stallHolding(rig, worker, `SELECT FROM projection_checkpoints WHERE name = 'matches'`);
    try {
      await until('the other takes over', async () => ![worker, undefined].includes(await rig.activeWorker()));
      await rig.caughtUp();
    } finally {
      worker.signal('SIGCONT');
    }
    await playGoesOn();
    expect(await activeWorker()).not.toBe(worker);
  });

  it('an api node stalls on the counter row, and wakes', async () => {
    const api = cluster.apis[round];
    await stallHolding(rig, api, `SELECT FROM log_head`);
    try {
      const { position } = await rig.head();
      await until('the log grows', async () => (await rig.head()).position > position);
    } finally {
      api.signal('SIGCONT');
    }
    await playGoesOn();
  });

  if (Number(process.env.LOCAL_KAFKA_BROKERS) > 1)
    it('one of the brokers is killed, and the relay and live updates go on through the others', async () => {
      await cluster.kafka.programs[round]!.stop('SIGKILL');
      await playGoesOn();
      await rig.caughtUp();
      await liveUpdatesComeFrom('topic');
      await cluster.kafka.start();
    });

  it('every broker is killed, and play and live updates go on without them', async () => {
    await Promise.all(cluster.kafka.programs.map((broker) => broker.stop('SIGKILL')));
    await playGoesOn();
    await liveUpdatesComeFrom('database');
    const relayFault = `SELECT FROM duties WHERE name = 'relay' AND fault LIKE 'Kafka%'`;
    await until('the relay says so', async () => (await rig.query(relayFault)).length > 0);
    await cluster.kafka.start();
    await rig.caughtUp();
    await liveUpdatesComeFrom('topic');
  });

  it('none of that has paused a clock', async () => {
    expect(ofType(await rig.log(start), 'match.clock-paused')).toEqual([]);
  });

  it('the database is killed: the nodes answer 503, and nobody is charged for the outage', async () => {
    const slow = await evening.friendly({ kind: 'chess', clock: { type: 'days', days: 1 } }, 2);
    const quick = await evening.friendly({ kind: 'chess', clock: { type: 'increment', seconds: 600 } }, 2);
    await cluster.postgres.program.stop('SIGKILL');
    const killedAt = Date.now();
    await sleep(OUTAGE_MS);
    for (const { url } of cluster.apis) await expect(apiAt(url)('GET', `matches/${slow.id}`)).rejects.toThrow(': 503 ');
    await cluster.postgres.start();
    await playGoesOn();
    await tournamentsGoOn();

    const { clock } = await evening.caller.get<Match>(`matches/${quick.id}`);
    expect(clock!.paused).toBe('outage');
    expect(600_000 - clock!.remainingMs[0]).toBeLessThanOrEqual(killedAt - Date.parse(quick.clock!.now) + 1000);
    const givenBack = ofType(await rig.log(start), 'match.time-added').filter(({ stream }) => stream.endsWith(slow.id));
    expect(givenBack).toHaveLength(1);
    for (const match of [slow, quick])
      await evening.act(await evening.caller.get(`matches/${match.id}`), { type: 'concede' });
  });
});

describe('afterwards', () => {
  let log: LoggedEvent[];

  beforeAll(async () => {
    await evening.finish();
    await rig.caughtUp();
    log = await rig.log();
  });

  it('every tournament has finished, no node has crashed, and no answer was a 500', () => {
    expect(ofType(log, 'tournament.finished')).toHaveLength(evening.tournaments.length);
    expect(rig.nodes.filter(({ crashes }) => crashes > 0).map(({ output }) => output.slice(-3000))).toEqual([]);
    expect(evening.caller.wrong).toEqual([]);
  });

  it('every acknowledged action is in the log exactly once, and no refused one is', () => {
    const { acknowledged, refused, retries } = evening.caller;
    expect(Math.min(acknowledged.size, refused.size, retries)).toBeGreaterThan(LONG_MATCHES);
    const commands = groupBy(
      log.filter(({ actor }) => actor === ACTOR),
      ({ command }) => command,
    );
    const isOneCommit = (events: LoggedEvent[]) =>
      events.every(({ position, at }, n) => position === events[0]!.position + n && at === events[0]!.at);
    expect({
      lost: [...acknowledged].filter((command) => !commands.has(command)),
      repeated: [...commands].filter(([, events]) => !isOneCommit(events)).map(([command]) => command),
      refusedButRecorded: [...refused].filter((command) => commands.has(command)),
      unasked: [...commands.keys()].filter((command) => !acknowledged.has(command)),
    }).toEqual({ lost: [], repeated: [], refusedButRecorded: [], unasked: [] });
    expect(ofType(log, 'member.joined')).toHaveLength(evening.members);
  });

  it('every spectator saw every event of its match, in order', async () => {
    const streams = groupBy(log, ({ stream }) => stream);
    const visible = log.filter(({ type }) => !['member.link-issued', 'tournament.round-drafted'].includes(type));
    expect(evening.spectators.length).toBeGreaterThan(2 * LONG_MATCHES);
    for (const { stream, seen } of evening.spectators) {
      const positions = (stream ? streams.get(stream)! : visible).map(({ position }) => position);
      await until(`the spectator of ${stream} sees the end`, () => seen.includes(positions.at(-1)!));
      expect({ stream, seen }).toEqual({ stream, seen: positions });
    }
  });

  it('the topic holds every event, in order within its stream', async () => {
    const { epoch } = await rig.head();
    const published = groupBy(await readTopic(cluster.variables.KAFKA_BROKERS), ({ key }) => key);
    const streams = groupBy(log, ({ stream }) => stream);
    expect([...published.keys()].sort()).toEqual([...streams.keys()].sort());
    for (const [stream, events] of streams) {
      const messages = published.get(stream)!;
      expect(new Set(messages.map(({ partition }) => partition)).size).toBe(1);
      const firsts = [...groupBy(messages, ({ envelope }) => envelope.hash).values()].map(([first]) => first!.envelope);
      expect(firsts).toEqual(
        events.map(({ position, hash, ...event }) => ({ scorebook: 'event', format: 1, epoch, position, hash, event })),
      );
    }
    expect(JSON.stringify([...published])).not.toMatch(/Player \d|Cup \d/);
  });

  it('no fault made the relay take its own topic for another', () => {
    const said = cluster.workers.flatMap(({ output }) => output.match(/The topic .*/g) ?? []);
    expect(said).toEqual([]);
  });

  it('the example consumer prints each finished match once', async () => {
    const finished = ofType(log, 'match.finished').map(({ stream }) => stream);
    const example = await startProcess([join(ROOT, 'examples/follow-results.mjs')], /Following/, {
      ...cluster.variables,
      KAFKA_TOPIC: TOPIC,
    });
    const printed = () => (example.output().match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line).match);
    await until('it has them all', () => printed().length >= finished.length).finally(() => example.end());
    expect(printed().sort()).toEqual(finished.sort());
  });

  it('every node stops cleanly', async () => {
    await evening.stop();
    expect(await Promise.all(rig.nodes.map((node) => node.stop()))).toEqual([0, 0, 0, 0]);
    expect(await rig.query(`SELECT name FROM duties WHERE expires_at > now()`)).toEqual([]);
  });

  it('the live tables equal rebuilt ones', async () => {
    const live = await rig.dump();
    expect(live.matches).toHaveLength(ofType(log, 'match.created').length);
    await rig.scorebook(['rebuild']);
    expect(await rig.dump()).toEqual(live);
  });

  it('the record verifies', async () => {
    const archive = join(folder, 'public.jsonl');
    await rig.scorebook(['export', '--public', '--out', archive]);
    expect(JSON.parse(await rig.scorebook(['verify', archive, '--json']))).toMatchObject({ ok: true, fault: null });
  });

  it('a restored club, run by `serve`, publishes its whole log again under a new epoch', async () => {
    const archive = join(folder, 'private.jsonl');
    await rig.scorebook(['export', '--out', archive]);
    await rig.query('CREATE DATABASE restored');
    const env = { ...cluster.variables, DATABASE_URL: cluster.variables.DATABASE_URL.replace(/\w+$/, 'restored') };
    await rig.scorebook(['restore', archive], env);
    const club = await startClub({ env: { ...env, KAFKA_TOPIC: TOPIC } });
    try {
      await club.api<Created>('POST', 'members', { name: 'Latecomer' });
      const { epoch, position } = await club.api<{ epoch: string; position: number }>('GET', 'health');
      expect(epoch).not.toBe((await rig.head()).epoch);
      await until('the topic has the new epoch whole', async () => {
        const again = (await readTopic(env.KAFKA_BROKERS)).filter(({ envelope }) => envelope.epoch === epoch);
        return new Set(again.map(({ envelope }) => envelope.position)).size === position;
      });
    } finally {
      await club.stop();
    }
  });
});
