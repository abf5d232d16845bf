import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { ROOT } from './club-process';

const ENTRIES = ['dist/cli/scorebook.mjs', 'dist/api/main.mjs', 'dist/worker/main.mjs', 'tools/start.mjs'];

function runAs(version: string, file: string) {
  const pretence = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  return spawnSync(process.execPath, ['--import', pretence, join(ROOT, file), '--version'], { encoding: 'utf8' });
}

it.each(ENTRIES)('%s refuses an old Node with the remedy', (file) => {
  const { status, stderr } = runAs('18.20.5', file);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Scorebook needs Node .* v18.20.5: install .*\n$/)]);
});

it.each([...ENTRIES, 'tools/node-version.mjs'])('%s needs nothing before the check that Node 12 lacks', (file) => {
  const source = readFileSync(join(ROOT, file), 'utf8');
  const [old, now] = ['node12.20', 'esnext'].map((target) => transformSync(source, { target }).code);
  expect(old).toBe(now);
  expect(source).not.toMatch(/^import (?!.*node-version)/m);
});

it('takes the versions that package.json names, and no others', () => {
  const { engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const taken = ['20.18.3', '20.19.0', '21.7.0', '22.12.0', '22.13.0', '24.10.0', '24.11.0', '26.0.0'].filter(
    (version) => runAs(version, ENTRIES[0]!).status === 0,
  );
  expect(taken).toEqual([...engines.node.match(/[\d.]+/g), '26.0.0']);
});
