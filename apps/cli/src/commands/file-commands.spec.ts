import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { runAudit } from './audit';
import { runMoves } from './moves';
import { runPerft } from './perft';

const folder = mkdtempSync(join(tmpdir(), 'scorebook-audit-'));
let printed = '';

beforeEach(() => {
  printed = '';
  jest.spyOn(process.stdout, 'write').mockImplementation((text, done: unknown) => {
    printed += String(text);
    if (typeof done === 'function') done();
    return true;
  });
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function match(play: string, name = 'Anna'): string {
  return ` 1 point match\n Game 1\n ${name} : 0     Bence : 0\n  1) 31: ${play}\n      Wins 1 point\n`;
}

function answers(): unknown[] {
  return printed
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

describe('audit', () => {
  const legal = file('legal.mat', match('8/5 6/5'));
  const illegal = file('illegal.mat', match('8/5'));
  const prose = file('prose.txt', 'Minutes of the meeting\n');
  const missing = join(folder, 'missing.mat');

  it('finds the encoding by a name far into the file, unless --encoding gives one', async () => {
    const plain = `{${'a '.repeat(150_000)}} d5 *\n`;
    const path = file('late.pgn', Buffer.from(`1. d4 ${plain}[White "\xc8\xe2\xe0\xed\xee\xe2"] *`, 'latin1'));
    await runAudit([path], {});
    expect(printed).toContain('Иванов v');
    await runAudit([path], { encoding: 'windows-1252' });
    expect(printed).toContain('Èâàíîâ v');
    const complaint = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    expect(await runAudit([path], { encoding: 'klingon' })).toBe(2);
    expect(complaint).toHaveBeenCalledWith(expect.stringContaining('"klingon" is not a known encoding'));
  });

  it.each([
    [[legal], 0],
    [[legal, illegal], 1],
    [[prose], 1],
    [[missing, illegal], 2],
  ])('exits by the worst that it met (%#)', async (files, code) => {
    expect(await runAudit(files, {})).toBe(code);
  });

  it('answers for every file, whatever the others hold', async () => {
    await runAudit([missing, prose, illegal, legal], { json: true });
    expect(answers()).toMatchObject([
      { file: missing, error: { code: 'unreadable-file' } },
      { file: prose, error: { code: 'unrecognised-file' } },
      { file: illegal, legal: false, findings: [{ code: 'die-not-played', line: 4, row: 1, player: 1 }] },
      { file: legal, game: 1, kind: 'backgammon', legal: true, plies: 1, winner: 1, end: 'resign', score: [1, 0] },
    ]);
  });

  it('applies a draughts variant to PDN alone, and refuses an unknown one', async () => {
    const files = [file('a.pgn', '1. e4 *'), file('b.pdn', '1. c3-d4 *')];
    jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    expect(await runAudit(files, { variant: 'frisian', json: true })).toBe(2);
    expect(await runAudit(files, { variant: 'czech', json: true })).toBe(0);
    expect(answers()).toMatchObject([{ variant: 'standard' }, { variant: 'czech', findings: [] }]);
  });

  it('keeps control characters in a file away from the terminal', async () => {
    await runAudit([file('escape.mat', match('8/5 6/5', 'An\x1b[2Jna'))], {});
    expect(printed).toContain('An [2Jna v Bence');
  });
});

describe('moves', () => {
  it('answers a bad line and goes on', async () => {
    const pieces = [
      'not json\n\n{"kind":"go","position":""}\n{"kind":"backgammon","posi',
      'tion":"4HPwATDgc/ABMA","dice":"65"}',
    ];
    const input = Readable.from(pieces, { objectMode: false });
    jest.spyOn(process, 'stdin', 'get').mockReturnValue(input as typeof process.stdin);
    expect(await runMoves()).toBe(1);
    expect(answers()).toMatchObject([
      { error: { code: 'malformed-request', line: 1 } },
      { error: { code: 'unknown-kind', line: 3 } },
      { moves: expect.arrayContaining([{ move: '24/13', position: '4HPwATDgc/ADIA' }]) },
    ]);
  });
});

describe('perft', () => {
  it.each([
    [{ kind: 'chess', depth: '2' }, 0, '400\n'],
    [{ kind: 'draughts', depth: '2' }, 0, '49\n'],
    [{ kind: 'chess', depth: '2', position: 'nonsense' }, 1, ''],
    [{ kind: 'chess', depth: '2', variant: 'atomic' }, 2, ''],
    [{ kind: 'chess', depth: '-1' }, 2, ''],
    [{ kind: 'chess', depth: '21' }, 2, ''],
    [{ kind: 'backgammon', depth: '1' }, 2, ''],
  ])('answers %j', async (options, code, output) => {
    const complaint = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    expect([await runPerft(options), printed]).toEqual([code, output]);
    expect(complaint).toHaveBeenCalledTimes(code === 0 ? 0 : 1);
  });
});
