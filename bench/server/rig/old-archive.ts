import { createHash, hash, randomUUID } from 'node:crypto';
import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import type { Created, Tournament } from '@scorebook/contracts';
import {
  ARCHIVE_FORMAT,
  EMPTY_STREAM,
  eventLine,
  MerkleFrontier,
  sealEvent,
  signCheckpoint,
  SigningKey,
  type EventBody,
  type StreamHead,
} from '@scorebook/ledger';
import { seeded } from '../../harness/seeded';
import { Board } from './board';
import type { Client } from './client';
import { serveClub, using } from './services';

const [MEMBERS, PLAYING] = [2000, 64];
/** Of a season's 1,000 results, 900 are its tournaments' and the rest are played online. */
const ONLINE_GAMES = 100;
const TOURNAMENTS = [
  { times: 1, players: 64, setup: { format: 'swiss', rounds: 9 } },
  { times: 3, players: 32, setup: { format: 'swiss', rounds: 7 } },
  { times: 1, players: 24, setup: { format: 'keizer', rounds: 10 } },
  { times: 1, players: 16, setup: { format: 'round-robin' } },
  { times: 1, players: 37, setup: { format: 'knockout' } },
];
const [FIRST_DAY, SEASON_MS] = [Date.UTC(2020, 0, 1), 20 * 86_400_000];
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

interface Model {
  readonly members: readonly string[];
  /** Events as JSON. */
  readonly joined: string;
  readonly season: readonly string[];
  readonly game: readonly string[];
}

async function playTournament(admin: Client, players: readonly string[], setup: object): Promise<string> {
  const { id } = await admin.call<Created>('POST', 'tournaments', {
    name: 'Evening',
    kind: 'chess',
    draw: 'rating',
    players,
    ...setup,
  });
  const items = [1, 2, 3].map((place) => ({
    label: `Place ${place}`,
    amount: 60 / place,
    rule: { type: 'place', place },
  }));
  await admin.call('PUT', `tournaments/${id}/prizes`, { items, money: { currency: 'EUR' } });
  const dice = seeded(players.length);
  for (let cup; (cup = await admin.get<Tournament>(`tournaments/${id}`)).status !== 'finished';) {
    const open = cup.fixtures.filter(({ status }) => status === 'open');
    if (open.length === 0) await admin.call('POST', `tournaments/${id}/rounds`);
    for (const { id: fixture, players: seated } of open)
      await admin.call(
        'PUT',
        `tournaments/${id}/fixtures/${fixture}/result`,
        { winner: seated[dice(2)] },
        { prefer: 'return=minimal' },
      );
  }
  return id;
}

/** One season and one online game, played on a real server. */
async function playModel(admin: Client): Promise<Model> {
  const members = await Promise.all(Array.from({ length: PLAYING }, (_, n) => admin.addMember(`Member ${n}`)));
  const tournaments: string[] = [];
  for (const { times, players, setup } of TOURNAMENTS)
    for (let n = 0; n < times; n++)
      tournaments.push(await playTournament(admin, members.slice(8 * n, 8 * n + players), setup));
  const season = await admin.call<Created>('POST', 'seasons', {
    name: 'Season',
    rules: { points: [10, 8, 6, 5, 4, 3, 2, 1] },
    tournaments,
  });
  await admin.call('POST', `seasons/${season.id}/publications`, {});
  const [board] = await Board.setUp(admin, 1, { timed: false });
  if (!board) throw new Error('No board was set up.');
  while (!board.isOver) await board.move();
  await board.finish();

  const response = await admin.open('GET', 'club/archive');
  const events = (await readText(response))
    .split('\n')
    .flatMap((line) => (line && (JSON.parse(line) as { event?: EventBody }).event) || []);
  const textsOf = (wanted: (event: EventBody) => boolean): string[] =>
    events.filter(wanted).map((event) => JSON.stringify(event));
  const game = `match:${board.match.id}`;
  return {
    members: [...members, ...board.players.map(({ id }) => id)],
    joined: textsOf(({ stream }) => stream === `member:${members[0]}`)[0] ?? '',
    season: textsOf(({ stream }) => stream !== game && /^(match|tournament|prizes|season):/.test(stream)),
    game: textsOf(({ stream }) => stream === game),
  };
}

/** The same events on another day, among other members, and with a new id for everything else. */
function* copyOf(events: readonly string[], members: Iterable<[string, string]>, day: string): Generator<EventBody> {
  const ids = new Map(members);
  const renamed = (id: string): string => ids.get(id) ?? ids.set(id, randomUUID()).get(id) ?? id;
  for (const text of events)
    yield JSON.parse(text.replace(UUID, renamed).replace(/(?<=")\d{4}-\d\d-\d\d/g, day)) as EventBody;
}

function* eventsOf(model: Model, seasons: number): Generator<EventBody> {
  const [members, dice] = [Array.from({ length: MEMBERS }, () => randomUUID()), seeded(5)];
  const dayOf = (season: number): string => new Date(FIRST_DAY + season * SEASON_MS).toISOString().slice(0, 10);
  const castFrom = (first: number): [string, string][] =>
    model.members.map((id, n) => [id, members[(first + n) % MEMBERS] ?? '']);
  for (let n = 0; n < MEMBERS; n++) yield* copyOf([model.joined], castFrom(n), dayOf(0));
  for (let season = 0; season < seasons; season++) {
    yield* copyOf(model.season, castFrom(dice(MEMBERS)), dayOf(season));
    for (let game = 0; game < ONLINE_GAMES; game++) yield* copyOf(model.game, castFrom(dice(MEMBERS)), dayOf(season));
  }
}

/**
 * Writes the public export of a club with this many seasons of 1,000 results. They are copies of one that a server
 * paired and played, since playing them all would take an hour. Gives the file's path.
 */
export async function oldArchive(scratch: string, seasons: number): Promise<string> {
  const model = await using(serveClub(join(scratch, 'model')), ({ admin }) => playModel(admin));
  const path = join(scratch, 'export.jsonl');
  const [file, checksum, key] = [openSync(path, 'w'), createHash('sha256'), new SigningKey('ab'.repeat(32))];
  const write = (line: string): void => void (checksum.update(line), writeSync(file, line));
  const events = MEMBERS + seasons * (model.season.length + ONLINE_GAMES * model.game.length);
  write(`${JSON.stringify({ scorebook: 'archive', format: ARCHIVE_FORMAT, private: false, events })}\n`);

  const [heads, tree] = [
    new Map<string, StreamHead>(),
    new MerkleFrontier((hex) => hash('sha256', Buffer.from(hex, 'hex'))),
  ];
  for (const body of eventsOf(model, seasons)) {
    const head = heads.get(body.stream) ?? EMPTY_STREAM;
    const sealed = sealEvent({ ...body, version: head.version + 1, previous: head.hash }, (text) =>
      hash('sha256', text),
    );
    heads.set(body.stream, { version: head.version + 1, hash: sealed.hash });
    tree.append(sealed.hash);
    write(eventLine(tree.size, sealed.hash, sealed.text));
  }
  write(
    `${JSON.stringify({ checkpoint: signCheckpoint(key, { size: tree.size, root: tree.root() }), key: key.verifier.text })}\n`,
  );
  writeSync(file, `${JSON.stringify({ end: checksum.digest('hex') })}\n`);
  closeSync(file);
  return path;
}
