import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scorebook, scratchDirectory } from './club-process';

const folder = scratchDirectory();
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const jsonLines = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const player = (number: number, points: string, rounds: string) =>
  `001 ${String(number).padStart(4)}      ${`Player ${number}`.padEnd(66)}${points.padStart(4)}       ${rounds}\n`;
const afterOneRound = `XXR 3\nXXC white1\n${player(1, '1.0', '   3 w 1')}${player(2, '0.5', '   4 b =')}${player(3, '0.0', '   1 b 0')}${player(4, '0.5', '   2 w =')}`;

it('audits every file whatever its neighbours hold, and exits by the worst', () => {
  const [legal, illegal, binary] = [
    file('a.pgn', '[White "A"]\n\n1. e4 e5 *\n'),
    file('b.pdn', '[GameType "21"]\n1. 11-18 *\n'),
    file('c.mat', Buffer.from([0, 1, 2, 0, 200])),
  ];
  const run = scorebook(['audit', binary, illegal, legal, '--json']);
  expect(jsonLines(run.stdout)).toMatchObject([
    { file: binary, error: { code: 'binary-file' } },
    { kind: 'draughts', legal: false },
    { kind: 'chess', legal: true, plies: 2 },
  ]);
  expect([
    scorebook(['audit', legal]).status,
    run.status,
    scorebook(['audit', legal, join(folder, 'none')]).status,
  ]).toEqual([0, 1, 2]);
});

it('keeps a name from steering the terminal', () => {
  expect(scorebook(['audit', file('d.pgn', '[White "A\u202eB"]\n\n1. e4 *\n')]).stdout).toContain('A B v ');
});

it('lists moves line by line, past a bad one, and counts them', () => {
  const lines = ['{', JSON.stringify({ kind: 'draughts', position: 'W:W11:B6,7' })];
  expect(jsonLines(scorebook(['moves'], { input: lines.join('\n') }).stdout)).toMatchObject([
    { error: { line: 1 } },
    { moves: [{ move: '11x2', position: 'B:WK2:B6' }] },
  ]);
  expect(scorebook(['perft', '--kind', 'chess', '--depth', '3']).stdout).toBe('8902\n');
});

it('pairs and ranks a TRF file, and says when no pairing is left', () => {
  const event = file('event.trf', afterOneRound);
  expect(scorebook(['pair', event]).stdout).toBe('2\n2 1\n3 4\n');
  expect(
    jsonLines(scorebook(['standings', event, '--tiebreaks', 'BPG', '--json']).stdout).map(({ startNo, rank }) => [
      startNo,
      rank,
    ]),
  ).toEqual([
    [1, 1],
    [2, 2],
    [4, 3],
    [3, 4],
  ]);
  const stuck = scorebook([
    'pair',
    file('stuck.trf', `XXR 2\n${player(1, '1.0', '   2 w 1')}${player(2, '0.0', '   1 b 0')}`),
    '--json',
  ]);
  expect([stuck.status, jsonLines(stuck.stdout)]).toMatchObject([1, [{ error: { code: 'no-legal-pairing' } }]]);
});
