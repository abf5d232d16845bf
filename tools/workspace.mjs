// Runs before anything is installed, so it uses Node's own modules alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { requireNode } from './node-version.mjs';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const QUIET_TOOLS = {
  NEXT_TELEMETRY_DISABLED: '1',
  SCARF_ANALYTICS: 'false',
  NX_DAEMON: 'false',
  NX_NO_CLOUD: 'true',
};

const BUILD_INPUTS = [
  'apps',
  'libs',
  'tools',
  'package.json',
  'package-lock.json',
  'nx.json',
  'tsconfig.base.json',
  '.swcrc',
];
const BUILD_OUTPUTS = [
  'dist/cli/scorebook.mjs',
  'dist/api/main.mjs',
  'dist/worker/main.mjs',
  'dist/site/maker.mjs',
  'dist/web/index.html',
];
const NOT_BUILT_FROM = /^(\.next|out|node_modules|next-env\.d\.ts|e2e|testing|.*\.spec\.tsx?|.*\.tsbuildinfo)$/;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(command, args, options = {}) {
  return (
    spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...QUIET_TOOLS }, ...options })
      .status ?? 1
  );
}

export function runScript(path) {
  return run(process.execPath, [path]);
}

/** Runs a command of an installed package, and gives its exit code. */
export function runTool(packageName, command, args, { nodeFlags = [], ...options } = {}) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [...nodeFlags, join(folder, bin[command] ?? bin), ...args], options);
}

function* filesAt(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return yield path;
  for (const name of readdirSync(join(ROOT, path))) if (!NOT_BUILT_FROM.test(name)) yield* filesAt(join(path, name));
}

/** By content and not by time, since a checkout or a copy changes times at will. */
export function digestOf(paths) {
  const digest = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const file of paths.flatMap((path) => [...filesAt(path)]).sort())
    digest.update(file).update(readFileSync(join(ROOT, file)));
  return digest.digest('hex');
}

function stampAt(path) {
  return existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : null;
}

const INSTALLED_STAMP = 'node_modules/.scorebook-installed';

export function markInstalled() {
  // It may be a hard link into another checkout.
  rmSync(join(ROOT, INSTALLED_STAMP), { force: true });
  writeFileSync(join(ROOT, INSTALLED_STAMP), digestOf(['package-lock.json']));
}

export function ensureInstalled() {
  requireNode();
  if (stampAt(INSTALLED_STAMP) === digestOf(['package-lock.json'])) return;
  console.log('Installing packages. This needs the internet and takes a few minutes, once…');
  // No package needs its install script, and none is given the chance to run one.
  const args = ['ci', '--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error'];
  if (run('npm', args, { shell: process.platform === 'win32' }) !== 0)
    fail('The packages could not be installed. Check the connection and run the same command again.');
  markInstalled();
}

export function ensureBuilt() {
  const [stamp, digest] = ['dist/.built-from', digestOf(BUILD_INPUTS)];
  if (stampAt(stamp) === digest && BUILD_OUTPUTS.every((path) => existsSync(join(ROOT, path)))) return;
  console.log('Building Scorebook. This takes about a minute…');
  if (runTool('nx', 'nx', ['run-many', '--target=build', '--output-style=static-failures-only']) !== 0)
    fail('The build failed; the lines above say why.');
  writeFileSync(join(ROOT, stamp), digest);
}
