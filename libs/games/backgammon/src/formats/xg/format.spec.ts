import { constants, deflateRawSync, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { backgammon } from '../../backgammon';
import { startingBoard } from '../../checkers/board';
import type { BackgammonFact } from '../../model';
import { codesOf, readOne, toWrite } from '../../testing/files';
import { anyMatch, playAtRandom } from '../../testing/random-match';
import { codeOf, valueOf } from '../../testing/table';
import { packed, recordsOf, withInts, writeBoard, xgOfMat, type Extras } from '../../testing/xg-file';
import { mat } from '../mat/format';
import { xg } from './format';
import { placeOpinions } from './opinions';

const SHORT = `
 5 point match

 Game 1
 Anna : 0                        Bence : 0
  1) 31: 8/5 6/5                 21: 13/11 24/23
  2)  Doubles => 2                Takes
  3) 42: 8/4 6/4                 53: 8/3 6/3
      Wins 2 points
`;
/** Where the records of that match are. */
const [HEADER, GAME, FIRST_PLAY, SECOND_PLAY, DOUBLE, LAST_PLAY, FOOTER] = [0, 1, 3, 5, 6, 10, 11];
const MONEY = { [HEADER]: { 92: 99_999, 100: 0x01_01_00_00 } };

const short = (extras?: Extras) => recordsOf(toWrite(readOne(mat, SHORT)), extras);
const edited = (edits: Record<number, Record<number, number>>, extras?: Extras) =>
  short(extras).map((record, index) => withInts(record, edits[index] ?? {}));
const read = (records: Buffer[]) => valueOf(xg.read(packed(records), {}))[0]!;
const refusalOf = (file: Buffer) => codeOf(xg.read(file, {}));

describe('an .xg file', () => {
  it('gives the facts that the same match gives as MAT, in match and money play', () => {
    fc.assert(
      fc.property(anyMatch, (table) => {
        const twin = readOne(mat, mat.write(table.toWrite()));
        fc.pre(twin.games[0]!.plies > 1);
        const match = read(recordsOf(toWrite(twin)));
        const played = (facts: readonly BackgammonFact[]) =>
          facts.filter(({ type }, at) => !type.endsWith('rolled') || facts[at + 1]?.type === 'played');
        expect(match.games.map(({ facts }) => facts)).toEqual(twin.games.map(({ facts }) => played(facts)));
        expect(match.games.map(({ summary }) => summary)).toEqual(twin.games.map(({ summary }) => summary));
        expect(codesOf(match, 'error')).toEqual([]);
      }),
      { seed: 14, numRuns: 10 },
    );
  });

  it('is read when its member and its index are not packed', () => {
    expect(valueOf(xg.read(packed(short(), { plain: true }), {}))).toEqual([read(short())]);
  });

  it('gives its names, event, place and round, and no tag that it does not hold', () => {
    const labels = { names: ['Szűcs Ödön', ''] as const, tags: { Event: 'Téli\nkupa', Round: '3' } };
    const { names, tags } = read(recordsOf({ ...toWrite(readOne(mat, SHORT)), ...labels }));
    expect(names).toEqual(['Szűcs Ödön', '']);
    expect(tags).toEqual({ Event: 'Téli kupa', Round: '3', Crawford: 'On' });
  });

  it('has only Pascal text before version 24', () => {
    const records = edited({ [HEADER]: { 552: 23 } });
    const texts = { 9: 'Kévin', 50: 'Jørgen', 136: 'Cup', 283: 'Paris', 417: 'Final' };
    for (const [at, text] of Object.entries(texts))
      records[HEADER]!.write(`${String.fromCharCode(text.length)}${text}stale`, Number(at), 'latin1');
    expect(read(records)).toMatchObject({
      names: ['Kévin', 'Jørgen'],
      tags: { Event: 'Cup', Site: 'Paris', Round: 'Final' },
    });
  });

  it.each([
    [45256.39583, '2023-11-26', '09.30'],
    [45256.9995, '2023-11-26', '23.59'],
    [45256, '2023-11-26', undefined],
    ...[0, 0.5, 2, -5, NaN, Infinity, 1e300].map((days) => [days, null, undefined] as const),
  ])('with the date %d was played on %s at %s', (days, day, time) => {
    const { playedOn, tags } = read(short({ days }));
    expect([playedOn, tags.EventTime]).toEqual([day, time]);
  });

  it.each([
    ['a resigned gammon', { [FOOTER]: { 28: 4, 32: 102 } }, 4, ['unfinished-match']],
    ['a resignation of no stated level', { [FOOTER]: { 28: 4, 32: 100 } }, 4, ['unfinished-match']],
    ['points cut to the length', { [FOOTER]: { 12: 5, 28: 5, 32: 103 } }, 6, ['points-capped']],
    ['points that its ending does not give', { [FOOTER]: { 28: 4 } }, 2, ['wrong-points', 'unfinished-match']],
    ['a match conceded for 2008', { [FOOTER]: { 12: 5, 28: 2008, 32: 104 } }, 6, ['match-conceded']],
    ['a match conceded for 3 on a 2 cube', { [FOOTER]: { 12: 5, 28: 3, 32: 104 } }, 4, ['match-conceded']],
    ['a settlement', { ...MONEY, [FOOTER]: { 28: 3, 32: 1001 } }, 3, ['game-settled']],
    ['two automatic doubles', { ...MONEY, [GAME]: { 64: 2 } }, 8, []],
    ['a beaver', { ...MONEY, [DOUBLE]: { 20: 2, 24: 1 }, [FOOTER]: { 28: 4 } }, 4, []],
    ['a raccoon', { ...MONEY, [DOUBLE]: { 20: 2, 24: 2, 28: 1 }, [FOOTER]: { 28: 8 } }, 8, []],
    ['a game in progress', { [GAME]: { 52: 1 } }, 0, ['unfinished-game']],
    ['a footer with no winner', { [FOOTER]: { 24: 0 } }, 0, ['unfinished-game']],
    ['a die of 7', { [SECOND_PLAY]: { 100: 7 } }, 0, ['damaged-record']],
    ['a record of no known type', { [SECOND_PLAY]: { 8: 9 } }, 0, ['damaged-record']],
  ])('scores %s', (_, edits, points, codes) => {
    const match = read(edited(edits));
    expect(match.games[0]!.summary.points).toBe(points);
    expect(codesOf(match)).toEqual(codes);
  });

  it.each([
    ['a beaver', { 20: 2, 24: 0 }, { 24: -1, 28: 2, 32: 0 }, { winner: 2, points: 2, end: 'drop' }],
    ['a raccoon', { 20: 2, 24: 2, 28: 0 }, { 28: 4, 32: 0 }, { winner: 1, points: 4, end: 'drop' }],
    ['a double by resigning', { 20: -1 }, { 28: 1 }, { winner: 1, points: 1, cube: 1, end: 'resign' }],
  ])('ends a game in which a player declines %s', (_, answers, footer, summary) => {
    const match = read(edited({ ...MONEY, [DOUBLE]: answers, [FOOTER]: footer }).toSpliced(DOUBLE + 1, 4));
    expect(match.games[0]).toMatchObject({ summary, findings: [] });
  });

  it('has a result only for a match that was decided', () => {
    expect(read(short()).outcome).toBeNull();
    expect(read(edited(MONEY).slice(0, FOOTER)).outcome).toBeNull();
    expect(read(edited(MONEY)).outcome).toEqual({ winner: 0, reason: 'stopped' });
    expect(read(edited({ [FOOTER]: { 24: -1, 32: 104 } })).outcome).toEqual({ winner: 1, reason: 'conceded' });
  });

  it('has the Crawford rule when a game is marked so, though the header does not say', () => {
    const [game] = read(edited({ [HEADER]: { 100: 0 }, [GAME]: { 12: 4, 20: 1 } })).games;
    expect(game!.summary.crawford).toBe(true);
  });

  it('leaves out a roll that was not played', () => {
    const [game] = read(edited({ [LAST_PLAY]: { 100: 0, 104: 0, 2308: 0 } })).games;
    expect(game).toMatchObject({ plies: 3, summary: { points: 2 } });
  });

  it.each([
    [2, 'illegal-play-condoned'],
    [0, 'illegal-play'],
  ])('reports an illegal play with the mark %i as %s, and goes on from it', (mark, code) => {
    const [game] = read(edited({ [SECOND_PLAY]: { 100: 6, 2480: mark } })).games;
    expect(game).toMatchObject({ plies: 4, summary: { winner: 1, points: 2 } });
    expect(game!.findings[0]).toMatchObject({ code, severity: 'error', line: SECOND_PLAY + 1, row: 2, player: 2 });
  });

  it('keeps the steps of an illegal play that stood', () => {
    const [game] = read(edited({ [SECOND_PLAY]: { 100: 6, 2480: 2 } })).games;
    expect(game!.facts[4]).toEqual({
      type: 'played',
      seat: 1,
      steps: [
        [24, 23],
        [13, 11],
      ],
    });
  });

  it('says so when a game starts from a position that was set up', () => {
    const match = read(short().toSpliced(FIRST_PLAY - 1, 2));
    expect(codesOf(match)).toEqual(['set-up-position', 'unfinished-match']);
  });

  it('goes by the steps where the board after a play is empty', () => {
    const records = short();
    records[FIRST_PLAY]!.fill(0, 35, 61);
    expect(read(records)).toEqual(read(short()));
  });
});

describe('the errors stored in an .xg file', () => {
  const placedOn = (text: string, file: Buffer) => {
    const { settings, games } = readOne(mat, text);
    return placeOpinions(valueOf(xg.read(file, {}))[0]!.games[0]!.review!, settings, games[0]!.facts);
  };

  it.each([false, true])('are charged to who made them, with the players exchanged: %s', (turned) => {
    const errors = placedOn(SHORT, xgOfMat(SHORT, { error: 0.2, turned })).filter(({ loss }) => loss);
    expect(errors).toMatchObject([
      { index: 2, seat: 0, decision: 'move', loss: 0.2, chance: 0.4, luck: 0.25, better: { type: 'played' } },
      { index: 5, seat: 0, decision: 'double', loss: 0.2, better: null },
      { index: 6, seat: 1, decision: 'take', loss: 0.2, better: { type: 'dropped' } },
    ]);
  });

  it('include a double that was missed', () => {
    const records = edited({ [SECOND_PLAY - 1]: { 16: 0 } });
    records[SECOND_PLAY - 1]!.writeDoubleLE(0.1, 200);
    expect(placedOn(SHORT, packed(records))).toEqual([
      { index: 3, seat: 1, decision: 'no-double', loss: 0.1, better: { type: 'doubled', seat: 1, value: 2 } },
    ]);
  });

  it('are not shown on plays that another record of the match has differently', () => {
    const placed = placedOn(SHORT.replace('13/11 24/23', '13/11 6/5'), xgOfMat(SHORT, { error: 0.2 }));
    expect(placed.map(({ index }) => index)).toEqual([2]);
  });

  it('make no review where nothing was analysed', () => {
    expect(read(short()).games[0]).not.toHaveProperty('review');
  });
});

describe('a file that starts as an .xg does', () => {
  const flipped = (file: Buffer, at: number) => file.map((byte, index) => (index === at ? ~byte : byte)) as Buffer;
  const position = () => {
    const records = short().slice(0, FIRST_PLAY + 1);
    writeBoard(records[GAME]!, 21, startingBoard(), 0);
    return records;
  };

  it.each([
    ['is a position', () => packed(position()), 'xg-position'],
    ['is a cube decision', () => packed(position().slice(0, -1)), 'xg-position'],
    ['is Nackgammon', () => packed(edited({ [HEADER]: { 96: 1 } })), 'xg-variant'],
    ['has version 41', () => packed(edited({ [HEADER]: { 552: 41 } })), 'xg-too-new'],
    ['has no length', () => packed(edited({ [HEADER]: { 92: -3 } })), 'xg-damaged'],
    ['has no match header', () => packed(short().slice(1)), 'xg-damaged'],
    ['is only the signature', () => Buffer.from('RGMH'), 'xg-damaged'],
    ['is cut short', () => packed(short()).subarray(0, -1), 'xg-damaged'],
    ['has a changed byte', () => flipped(packed(short()), 8283), 'xg-damaged'],
    ['has a wrong checksum for its records', () => packed(short(), { entry: { 524: 1 } }), 'xg-damaged'],
    ['ends within a record', () => packed([...short(), Buffer.alloc(9)]), 'xg-damaged'],
  ])('is refused when it %s', (_, file, code) => {
    expect(refusalOf(file())).toBe(code);
  });

  /** Twenty gigabytes of zeros, which no test would live to unpack. */
  function bomb() {
    const block = deflateRawSync(Buffer.alloc(2 ** 22), { finishFlush: constants.Z_FULL_FLUSH });
    return Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array<Buffer>(5000).fill(block)]);
  }

  it('is refused when it unpacks past the limit, whatever size it declares', () => {
    const stored = bomb();
    expect(refusalOf(packed(short(), { stored, entry: { 512: 2 ** 26 + 1 } }))).toBe('xg-too-large');
    expect(refusalOf(packed(short(), { stored }))).toBe('xg-damaged');
  });

  it('is refused when megabytes follow the end of its packed records', () => {
    const stored = Buffer.concat([deflateSync(Buffer.concat(short())), Buffer.alloc(2 ** 20)]);
    expect(refusalOf(packed(short(), { stored }))).toBe('xg-damaged');
  });
});

describe('a mutated .xg file', () => {
  const session = playAtRandom({ length: 0, options: { beavers: true, automaticDoubles: 2 } }, 3, 40).toWrite();
  const originals = [short({ error: 0.2 }), recordsOf(session, { error: 0.2 })];
  const FIELDS = [8, 9, 12, 16, 20, 24, 28, 32, 35, 40, 48, 52, 64, 68, 72, 92, 100, 104, 120, 132, 196, 204, 220];
  const anyValue = fc.oneof(
    fc.integer({ min: -3, max: 7 }),
    fc.constantFrom(25, 40, 104, 1001, 2 ** 31 - 1),
    fc.integer(),
  );

  /** What the import, the replay and the review do with whatever was read. */
  function expectUsable(file: Uint8Array): string {
    const result = xg.read(file, {});
    for (const { settings, games } of result.ok ? result.value : []) {
      let state = backgammon.start(settings);
      for (const { facts, review } of games) {
        for (const fact of facts) backgammon.view((state = backgammon.evolve(state, fact)));
        for (const { loss = 0 } of review ? placeOpinions(review, settings, facts) : [])
          expect(loss).toBeGreaterThanOrEqual(0);
      }
      expect(state.score.every((points) => Number.isSafeInteger(points) && points >= 0)).toBe(true);
    }
    return codeOf(result);
  }

  it('is read or refused when its records are changed and its checksums are right', () => {
    const anyOffset = fc.oneof(fc.constantFrom(...FIELDS, 1420, 2308, 2316, 2472), fc.nat(2556));
    const anyEdits = fc.array(fc.tuple(fc.nat(), anyOffset, anyValue), { minLength: 1, maxLength: 12 });
    const codes = fc
      .sample(fc.tuple(fc.nat(1), anyEdits, fc.nat(), fc.nat()), { seed: 14, numRuns: 300 })
      .map(([which, edits, from, to]) => {
        const records = originals[which]!.map((record) => Buffer.from(record));
        for (const [index, at, value] of edits) records[index % records.length]!.writeInt32LE(value, at);
        if (to % 3 === 0) records.splice(to % records.length, to % 2, records[from % records.length]!);
        return expectUsable(packed(records));
      });
    expect(new Set(codes)).toContain('xg-damaged');
    expect(codes.filter((code) => code === 'ok').length).toBeGreaterThan(150);
  });

  it('is read or refused when its trailer, its index or its packed bytes are changed', () => {
    const records = short();
    const anyFile = fc.oneof(
      fc.tuple(fc.nat(32), anyValue).map(([at, value]) => {
        const file = packed(records);
        return withInts(file, { [file.length - 36 + at]: value });
      }),
      fc
        .tuple(fc.constantFrom(512, 516, 520, 528), anyValue)
        .map(([at, value]) => packed(records, { entry: { [at]: value } })),
      fc.tuple(fc.nat(), anyValue).map(([at, value]) => {
        const stored = deflateSync(Buffer.concat(records));
        return packed(records, { stored: withInts(stored, { [at % (stored.length - 3)]: value }) });
      }),
    );
    const codes = fc.sample(anyFile, { seed: 14, numRuns: 300 }).map(expectUsable);
    expect(new Set(codes)).toEqual(new Set(['ok', 'xg-damaged', 'xg-too-large']));
  });
});
