import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { auditFile } from './audit-file';
import { AuditPool } from './audit-pool';
import type { AuditedMatch } from './audited-match';

const folder = mkdtempSync(join(tmpdir(), 'scorebook-threads-'));
const script = join(folder, 'audit.worker.cjs');
const pool = new AuditPool({ script, count: 3, sectionLength: 1 });

beforeAll(() => {
  buildSync({ entryPoints: [join(__dirname, 'audit.worker.ts')], outfile: script, bundle: true, platform: 'node' });
});
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  await pool.close();
  rmSync(folder, { recursive: true });
});

function game(moves: string): string {
  return `[Event "Cup"]\n[White "Szűcs"]\n[Site "${'Hall '.repeat(200)}"]\n\n${moves}\n\n`;
}

const GAMES = ['1. e4 e5 1-0', '1. e4\ne5 2. Ke3 0-1', '1. d4 (1. Nf6) ?? what *'].map(game).join('').repeat(25);

async function audit(text: string, threads?: AuditPool): Promise<string[]> {
  const file = join(folder, 'games.pgn');
  writeFileSync(file, text);
  const matches: AuditedMatch[] = [];
  for await (const step of auditFile(file, {}, threads)) if ('matches' in step) matches.push(...step.matches);
  return matches.map((match) => JSON.stringify(match));
}

it.each([
  ['games with and without faults', GAMES + GAMES],
  ['Windows line ends', (GAMES + GAMES).replaceAll('\n', '\r\n')],
  ['a comment that quotes a game', GAMES + game('1. e4 {See 1-0\n[Event "Other"] 1. d4} e5 *') + GAMES],
  ['a comment that is never closed', GAMES + game('1. e4 {good 1-0') + GAMES],
  ['a variation that is never closed', GAMES + game('1. e4 (1. d4 1-0') + GAMES],
  ['a result in a line comment', GAMES + game('1. e4 ; 1-0') + GAMES],
  ['a tag that runs over a cut', `${GAMES}[Event "1-0\n[x]"]\n1. e4 *\n${GAMES}`],
  ['a long stretch with no cut', GAMES + game(`1. e4 {${'long '.repeat(250_000)}} *`) + GAMES],
  ['a file that breaks off', `${GAMES}${GAMES}[Event "Cu`],
])('reads %s on three threads as on one', async (_, text) => {
  const sent = jest.spyOn(pool, 'read');
  const shared = await audit(text, pool);

  expect(shared).toEqual(await audit(text));
  expect(shared.length).toBeGreaterThanOrEqual(150);
  expect(sent.mock.calls.length).toBeGreaterThan(50);
});
