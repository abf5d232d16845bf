import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ensureBuilt, ensureInstalled, ROOT } from './workspace.mjs';

// Not under dist, which is what gets packed.
const OUT = 'tmp/bench';

process.chdir(ROOT);
ensureInstalled();
const args = process.argv.slice(2);
if (!args.includes('--no-build')) ensureBuilt();

const [{ build }, { bundleOptions }] = await Promise.all([import('esbuild'), import('./node-bundle.mjs')]);
const options = bundleOptions('cli');
const children = readdirSync('bench', { recursive: true }).filter((file) => file.endsWith('.child.ts'));
const entryPoints = {
  ...options.entryPoints,
  main: 'bench/main.ts',
  ...Object.fromEntries(children.map((file) => [basename(file, '.ts'), join('bench', file)])),
};
rmSync(OUT, { recursive: true, force: true });
await build({ ...options, entryPoints, outdir: OUT });

const passed = args.filter((arg) => arg !== '--no-build');
process.exit(spawnSync(process.execPath, [join(OUT, 'main.mjs'), ...passed], { stdio: 'inherit' }).status ?? 1);
