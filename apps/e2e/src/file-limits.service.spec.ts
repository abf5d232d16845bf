import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PROGRAM } from './club-process';

const MEMORY_CAP = '--max-old-space-size=128';
const HUGE = 24_000_000;

const folder = mkdtempSync(join(tmpdir(), 'scorebook-limits-'));
const file = join(folder, 'input');
afterAll(() => rmSync(folder, { recursive: true }));

function huge(piece: string, length = HUGE): string {
  return piece.repeat(length / piece.length);
}

function run(command: string, content: string): { status: number | null; stdout: string } {
  writeFileSync(file, content);
  const args = [MEMORY_CAP, PROGRAM, command, ...(command === 'moves' ? [] : ['--json', file])];
  return spawnSync(process.execPath, args, { encoding: 'utf8', input: command === 'moves' ? content : '' });
}

const PGN = '[Event "A"]\n\n1. e4 e5 ';
const PDN = '[GameType "21"]\n\n1. 11-15 22-18 ';
const MAT = ' 1 point match\n Game 1\n Anna : 0     Bence : 0\n';
const SGF = '(;FF[4]GM[6]MI[length:1][game:0][ws:0][bs:0]';
const NEXT = {
  [PGN]: '*\n\n[Event "B"]\n\n1. d4 *\n',
  [PDN]: '*\n\n[GameType "21"]\n\n1. 9-13 *\n',
  [MAT]: `\n${MAT}  1) 31: 8/5 6/5\n      Wins 1 point\n`,
  [SGF]: `)\n${SGF};W[31qtst]RE[W+1R])`,
};

describe('audit, in little memory, names the limit and reads the next game', () => {
  it.each([
    ['PGN plies', 'too-many-plies', PGN, () => huge('Nf3 Nf6 Ng1 Ng8 ', HUGE / 4)],
    ['PGN variations', 'nested-too-deep', PGN, () => huge('(e6 ', HUGE / 4) + huge(')', HUGE / 16)],
    ['a PGN comment', 'too-many-notes', PGN, () => `{${huge('word ')}}`],
    ['PGN comments', 'too-many-notes', PGN, () => huge('{a} ', HUGE / 8)],
    ['a PGN word', 'stray-text', PGN, () => `${huge('z')} `],
    ['PDN plies', 'too-many-plies', PDN, () => huge('1-5 32-28 ', HUGE / 4)],
    ['PDN variations', 'nested-too-deep', PDN, () => huge('(9-13 ', HUGE / 4) + huge(')', HUGE / 24)],
    ['MAT plies', 'too-many-plies', MAT, () => huge('  1) 66:                          66:\n')],
    ['a MAT line', 'unreadable', MAT, () => `  1) 31: ${huge('8/5 ')}`],
    ['SGF plies', 'too-many-plies', SGF, () => huge(';W[66];B[66]', HUGE / 4)],
    ['SGF variations', 'nested-too-deep', SGF, () => huge('(;', HUGE / 4) + huge(')', HUGE / 8)],
    ['an SGF value', 'unreadable', SGF, () => `;W[${huge('a')}]`],
  ])('past %s', (_, code, start, excess) => {
    const [first, second] = run('audit', start + excess() + NEXT[start]).stdout.split('\n');

    expect(first).toContain(`"code":"${code}`);
    expect(second).toMatch(/"game":2,.*"plies":1,/);
  });
});

function player(number: number, rounds = 0): string {
  return `${`001 ${String(number).padStart(4)}      Player`.padEnd(80)} 0.0    1${'  0000 - Z'.repeat(rounds)}\n`;
}

function players(count: number, rounds = 0): string {
  return Array.from({ length: count }, (_, index) => player((index % 9999) + 1, rounds)).join('');
}

it.each([
  ['2,001 players', 'too-many-players', () => players(2001)],
  ['51 rounds', 'too-many-rounds', () => players(2, 51)],
  ['1,200 rounds of 2,000 players', 'too-many-rounds', () => players(2000, 1200)],
  ['millions of lines', 'too-many-lines', () => huge('001\n')],
  ['millions of blank lines', 'no-players', () => huge('\n')],
  ['a huge line', 'line-too-long', () => `${players(2)}XXP ${huge('1 2 ')}`],
  ['a huge file', 'too-large', () => huge('012 Open\n', 2 * HUGE)],
])('pair, in little memory, refuses %s', (_, code, content) => {
  const { status, stdout } = run('pair', content());

  expect([status, JSON.parse(stdout || '{}').error?.code]).toEqual([1, code]);
});

it('moves, in little memory, refuses a huge line and answers the next', () => {
  const { stdout } = run('moves', `${huge('x')}\n{"kind":"chess","position":"7k/8/8/8/8/8/r7/7K w"}\n`);

  expect(stdout).toMatch(/^.*"line-too-long".*\n.*"Kg1".*\n$/);
});

it('an interrupted audit says so, and its output ends with a whole line', async () => {
  writeFileSync(file, huge(`${PGN}*\n\n`));
  const audit = spawn(process.execPath, [PROGRAM, 'audit', '--json', file]);
  let output = '';
  audit.stdout.on('data', (bytes: Buffer) => (output += bytes)).once('data', () => audit.kill('SIGINT'));
  const [complaint, [, signal]] = await Promise.all([text(audit.stderr), once(audit, 'close')]);

  expect(signal).toBe('SIGINT');
  expect(complaint).toContain(`Interrupted after ${output.split('\n').length - 1} games`);
  expect(output.endsWith('}\n')).toBe(true);
});
