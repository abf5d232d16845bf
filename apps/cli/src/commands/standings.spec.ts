import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runStandings } from './standings';

const folder = mkdtempSync(join(tmpdir(), 'scorebook-standings-'));
const output = { stdout: '', stderr: '' };

function saved(name: string, secondResult: string, ...notes: string[]): string {
  const lines = [
    ...notes,
    '202 WIN',
    `${'001    1      Bjørn'.padEnd(91)}   2 w 0`,
    `${'001    2      Anna'.padEnd(91)}   1 b ${secondResult}`,
  ];
  const path = join(folder, name);
  writeFileSync(path, lines.join('\r'), 'latin1');
  return path;
}

const sound = saved('sound.trf', '1');
const faulty = saved('faulty.trf', '+');

beforeEach(() => {
  for (const stream of ['stdout', 'stderr'] as const) {
    output[stream] = '';
    jest.spyOn(process[stream], 'write').mockImplementation((text, done: unknown) => {
      output[stream] += String(text);
      if (typeof done === 'function') done();
      return true;
    });
  }
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

it("prints a table with the file's own tie-breaks, in the encoding that is given", async () => {
  expect(await runStandings([sound], { encoding: 'windows-1252' })).toBe(0);
  expect(output.stdout).toContain(
    'Rank  No  Name   Points  WIN\n   1   2  Anna        1    1\n   2   1  Bjørn       0    0\n',
  );
});

it('leaves out the games that a note in the file annuls', async () => {
  await runStandings([saved('annulled.trf', '1', '### Scorebook annulled [1]')], { json: true });
  expect(JSON.parse(output.stdout)).toMatchObject({ startNo: 2, points: 0 });
});

it('goes on after a faulty file', async () => {
  expect(await runStandings([faulty, sound], { tiebreaks: 'bh/c1,ARO', json: true })).toBe(1);
  expect(output.stdout.split('\n', 2).map((line): unknown => JSON.parse(line))).toMatchObject([
    { file: faulty, error: { code: 'sides-disagree' } },
    { file: sound, startNo: 2, rank: 1, points: 1, tiebreaks: { 'BH-C1': 0, ARO: null } },
  ]);
});

it('names faults by line, and exits 2 when a file cannot be read', async () => {
  expect(await runStandings([join(folder, 'missing.trf'), faulty], {})).toBe(2);
  expect(output.stderr).toContain('faulty.trf: error at line 2');
});

it('lists the codes when a tie-break is unknown', async () => {
  expect(await runStandings([sound], { tiebreaks: 'BH,XY' })).toBe(2);
  expect(output).toEqual({ stdout: '', stderr: expect.stringMatching(/"XY".*BH-C1.*SOL-P/) });
});
