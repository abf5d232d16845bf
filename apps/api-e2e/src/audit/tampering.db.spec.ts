import type { Match, Receipt } from '@scorebook/contracts';
import { commitTo, SigningKey } from '@scorebook/ledger';
import { readKey, readReceipt, verify, type Expectations } from '@scorebook/verify';
import { bodiesIn, fileOf, linesIn, signedAnew, withEvents, type Body } from '@scorebook/verify/forger';
import fc from 'fast-check';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn, verdictOn } from '../testing/verdicts';

const test = useClub();
const SEEDED = { seed: 7, numRuns: 60 };
const files = { chess: '', backgammon: '', tournament: '', export: '', backup: '' };
const FILES = ['chess', 'backgammon', 'tournament', 'export', 'backup'] as const;
let clubKey: SigningKey;
let chess: Match;
let receipt: Receipt;

const faultIn = async (file: string | Uint8Array, expected?: Expectations) => (await verdictOn(file, expected)).fault;

function kept(text: string): Expectations {
  const read = readReceipt(text);
  if (!read.ok) throw new Error(read.refusal.code);
  return { receipt: read.value };
}

beforeAll(async () => {
  const { root } = test;
  chess = await root.play((await test.match({ kind: 'chess', clock: { type: 'increment', seconds: 600 } })).id, 2);
  const backgammon = await root.play((await test.match()).id, 12);
  for (const move of ['f3', 'e5', 'g4', 'Qh4#']) chess = await root.act(chess, { type: 'move', move });
  await root.act(backgammon, { type: 'concede' });
  const desk = await Desk.start(test, 3, { format: 'knockout', draw: 'lot' });
  await (await desk.finishGames()).finishGames();

  receipt = await root.get(`checkpoint?stream=match:${chess.id}`);
  files.chess = await root.get(`matches/${chess.id}/record`);
  files.backgammon = await root.get(`matches/${backgammon.id}/record`);
  files.tournament = await root.get(desk.path('record'));
  files.export = await publicExport(test);
  files.backup = await root.get('club/archive');
  const [stored] = await test.club.database.query<{ secret: string }>('SELECT secret FROM signing_key');
  clubKey = new SigningKey(stored!.secret);
});

function altered(body: Body): Body {
  return { ...body, at: new Date(Date.parse(body.at) + 1).toISOString() };
}

/** Each gives the items changed at this index, which is never the last. */
function tamperings<Item>(alter: (item: Item) => Item): ((items: Item[], at: number) => Item[])[] {
  return [
    (items, at) => items.with(at, alter(items[at]!)),
    (items, at) => items.toSpliced(at, 1),
    (items, at) => items.toSpliced(at, 0, items[at === 0 ? 1 : at - 1]!),
    (items, at) => items.toSpliced(at, 2, items[at + 1]!, items[at]!),
    (items, at) => items.slice(0, at),
  ];
}

describe.each(FILES)('%s', (name) => {
  it('is sound, also in small pieces and with a byte-order mark, CRLF and blank lines', async () => {
    const sound = await soundVerdictOn(files[name]);
    const bytes = Buffer.from(`\ufeff${files[name].replaceAll('\n', '\r\n')}\r\n`);
    const pieces = Array.from({ length: Math.ceil(bytes.length / 7) }, (_, n) => bytes.subarray(7 * n, 7 * n + 7));
    expect(await verify(pieces)).toEqual(sound);
  });

  it('fails where an event line is altered, dropped, repeated, moved or cut off', () => {
    const [header = '', ...rest] = linesIn(files[name]);
    const count = bodiesIn(files[name]).length;
    const ways = tamperings((line: string) => line.replace('"at":"2', '"at":"1'));
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...ways), fc.nat(count - 2), async (tamper, at) => {
        const fault = await faultIn(fileOf([header, ...tamper(rest, at)]));
        expect(fault?.line).toBeGreaterThanOrEqual(at + 1);
        // Among several streams of a record, a gap shows only at the next event of its own.
        if (name !== 'tournament') expect(fault?.line).toBeLessThanOrEqual(at + 3);
      }),
      SEEDED,
    );
  });

  it('fails just the same when hashes, chains and checksum are worked out again', () => {
    const bodies = bodiesIn(files[name]);
    expect(withEvents(files[name], bodies)).toBe(files[name]);
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...tamperings(altered)), fc.nat(bodies.length - 2), async (tamper, at) => {
        const fault = await faultIn(withEvents(files[name], tamper(bodies, at)));
        expect(fault?.code).toMatch(/^(not-included|wrong-contents|wrong-root|event-missing)$/);
        if (fault?.code === 'not-included') expect(fault.line).toBe(at + 2);
      }),
      SEEDED,
    );
  });

  it('fails with any bit flipped outside the labels, and when cut off anywhere', () => {
    const bytes = Buffer.from(files[name]);
    const labels = bytes.indexOf('"unverifiedLabels":{');
    const isLabel = (at: number) => labels >= 0 && at > labels + 19 && at < bytes.indexOf('\n') - 2;
    const place = fc.oneof(
      fc.noBias(fc.nat(bytes.length - 2)),
      fc.noBias(fc.nat(120)),
      fc.noBias(fc.nat(900)).map((back) => bytes.length - 2 - back),
    );
    return fc.assert(
      fc.asyncProperty(place, fc.nat(7), async (at, bit) => {
        if (!isLabel(at)) expect(await faultIn(bytes.with(at, bytes[at]! ^ (1 << bit)))).not.toBeNull();
        expect(await faultIn(bytes.subarray(0, at))).not.toBeNull();
      }),
      SEEDED,
    );
  });
});

it('says what a foreign file is', async () => {
  const foreign = [
    '',
    '[Event "?"]',
    '{"a":1}',
    JSON.stringify(receipt),
    Buffer.from(`\ufeff${files.chess}`, 'utf16le'),
  ];
  expect(await Promise.all(foreign.map(async (file) => (await faultIn(file))?.code))).toEqual([
    'foreign-file',
    'foreign-file',
    'foreign-file',
    'receipt-alone',
    'wrong-encoding',
  ]);
  expect(await faultIn(files.chess + files.chess)).toMatchObject({ code: 'after-end' });
  expect(await faultIn(files.chess.replace('"format":1', '"format":2'))).toMatchObject({ code: 'newer-format' });
  const twice = files.chess.replace('"move":"f3"', '"move":"e4","move":"f3"');
  expect(await faultIn(twice)).toMatchObject({ code: 'not-canonical', type: 'chess.moved' });
});

describe('a receipt', () => {
  it('fits every later file, saved or copied from paper', async () => {
    for (const file of [files.chess, files.export, files.backup])
      for (const text of [JSON.stringify(receipt), receipt.fingerprint.toLowerCase()])
        expect((await soundVerdictOn(file, kept(text))).proven).toContainEqual(
          expect.objectContaining({ code: 'only-grew' }),
        );
  });

  it('exposes a log that the club rewrote or shortened, and signed again', () => {
    const bodies = bodiesIn(files.export);
    const first = bodies.findIndex(({ stream }) => stream === `match:${chess.id}`);
    const places = fc.integer({ min: first + 1, max: receipt.size - 2 });
    const texts = fc.constantFrom(JSON.stringify(receipt), receipt.fingerprint);
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...tamperings(altered)), places, texts, async (tamper, at, text) => {
        const { archive, record } = signedAnew(clubKey, tamper(bodies, at), `match:${chess.id}`);
        expect((await faultIn(archive, kept(text)))?.code).toMatch(/^log-(rewritten|shorter)$/);
        // A fault of the record's own is named before a receipt that cannot be compared with it.
        const undecided = (await faultIn(record))?.code ?? 'receipt-unrelated';
        expect(['log-rewritten', 'log-shorter', undecided]).toContain((await faultIn(record, kept(text)))?.code);
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });

  it('is needed, since a careful rewrite is sound by itself', async () => {
    const [first, ...rest] = bodiesIn(files.export);
    const { archive } = signedAnew(clubKey, [altered(first!), ...rest]);
    expect((await soundVerdictOn(archive)).notProven.map(({ code }) => code)).toContain('no-receipt');
    expect(await faultIn(archive, kept(receipt.fingerprint))).toMatchObject({ code: 'log-rewritten' });
  });

  it('is refused when it was altered itself', () => {
    expect(readReceipt(JSON.stringify({ ...receipt, size: 1 }))).toMatchObject({
      refusal: { code: 'altered-receipt' },
    });
  });
});

it("tells the club's record from another's by the key", async () => {
  const read = readKey(receipt.key);
  const key = read.ok ? read.value : undefined;
  const { record } = signedAnew(new SigningKey('ab'.repeat(32)), bodiesIn(files.chess));
  expect((await soundVerdictOn(files.chess, { key })).proven.map(({ code }) => code)).toContain('club-signed');
  expect((await soundVerdictOn(record)).notProven.map(({ code }) => code)).toContain('signer-unknown');
  expect(await faultIn(record, { key })).toMatchObject({ code: 'other-club' });
  expect(await faultIn(record, kept(JSON.stringify(receipt)))).toMatchObject({ code: 'other-signer' });
});

describe('a correctly signed record', () => {
  type Change = (body: Body) => Partial<Body>;
  const data =
    (change: (data: Body['data']) => object): Change =>
    (body) => ({ data: { ...body.data, ...change(body.data) } });
  const otherRoll = ({ dice }: Body['data']) => ({ dice: (dice as number[]).map((die) => (die % 6) + 1) });
  const otherWinner = ({ winner }: Body['data']) => ({ winner: winner === 0 ? 1 : 0 });
  const earlyFlag: Change = () => ({ type: 'match.flag-fell', data: { seat: 0 } });

  it.each<[string, (typeof FILES)[number], string, Change, string]>([
    ['an illegal move', 'chess', 'chess.moved', data(() => ({ move: 'f5' })), 'against-rules'],
    ['a move by a stranger', 'chess', 'chess.moved', () => ({ onBehalfOf: 'stranger' }), 'against-rules'],
    ['a mate that loses', 'chess', 'chess.game-ended', data(otherWinner), 'wrong-result'],
    ['the wrong winner', 'chess', 'match.finished', data(otherWinner), 'wrong-result'],
    ['time taken away', 'chess', 'match.clock-pressed', data(() => ({ remainingMs: [1, 1] })), 'wrong-clock'],
    ['an early flag', 'chess', 'chess.moved', earlyFlag, 'early-flag'],
    ['nonsense', 'chess', 'match.created', data(() => ({ settings: null })), 'malformed-event'],
    ['an illegal play', 'backgammon', 'backgammon.played', data(() => ({ steps: [[24, 1]] })), 'against-rules'],
    ['a wrong roll', 'backgammon', 'backgammon.rolled', data(otherRoll), 'wrong-roll'],
    ['a seven', 'backgammon', 'backgammon.rolled', data(() => ({ dice: [7, 1] })), 'not-by-rules'],
    ['another seed', 'backgammon', 'match.dice-revealed', data(() => ({ seeds: [commitTo('')] })), 'wrong-seed'],
    [
      'a rigged draw',
      'tournament',
      'tournament.drawn',
      data(({ order }) => ({ order: (order as string[]).toReversed() })),
      'wrong-lot',
    ],
    ['an intruder', 'tournament', 'tournament.fixture-opened', data(() => ({ players: ['a', 'b'] })), 'wrong-players'],
  ])('fails at %s', async (_, name, type, change, code) => {
    const bodies = bodiesIn(files[name]);
    const at = bodies.findIndex((body) => body.type === type);
    const forged = bodies.with(at, { ...bodies[at]!, ...change(bodies[at]!) });
    const { record, archive } = signedAnew(clubKey, forged);
    for (const file of [record, archive])
      expect(await faultIn(file)).toMatchObject({ code, line: at + 2, position: at + 1, stream: bodies[at]!.stream });
  });

  it('fails when the seed is kept back', async () => {
    const { record } = signedAnew(clubKey, bodiesIn(files.backgammon).slice(0, -1));
    expect(await faultIn(record)).toMatchObject({ code: 'seed-withheld', type: 'match.finished' });
  });

  it("fails when a tournament's result is not its match's", async () => {
    const bodies = bodiesIn(files.tournament);
    const at = bodies.findLastIndex(({ type }) => type === 'match.result-entered');
    const forged = bodies.with(at, { ...bodies[at]!, ...data(otherWinner)(bodies[at]!) });
    expect(await faultIn(signedAnew(clubKey, forged).record)).toMatchObject({
      code: 'result-differs',
      line: bodies.findLastIndex(({ type }) => type === 'tournament.result-recorded') + 2,
    });
  });
});
