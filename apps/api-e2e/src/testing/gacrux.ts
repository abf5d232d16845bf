import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PYTHON = process.env['GACRUX_PYTHON'] ?? 'python3';
const folder = mkdtempSync(join(tmpdir(), 'gacrux-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** FIDE's checker, given nothing but the file. */
export function gacrux(checker: 'pairing' | 'tiebreak', trf: string, ...flags: string[]) {
  const file = join(folder, 'event.trf');
  writeFileSync(file, trf);
  const args = ['-m', `gacrux.${checker}checker`, '-i', file, '-F', 'JSON', ...flags];
  const answer = JSON.parse(execFileSync(PYTHON, args, { encoding: 'utf8', maxBuffer: 2 ** 26 }));
  expect(answer.status).toMatchObject({ code: 0, error: [] });
  return answer[`${checker}Result`];
}
