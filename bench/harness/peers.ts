import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { timeProgram } from './programs';

const CACHE = join(process.env['XDG_CACHE_HOME'] ?? join(homedir(), '.cache'), 'scorebook-bench');

/** Installs these exact versions, once, outside the checkout. Gives the folder for `importPeer`. */
export async function installPeer(packages: Readonly<Record<string, string>>): Promise<string> {
  const label = Object.entries(packages).flat().join('-');
  const folder = join(CACHE, label.replace(/[^\w.-]/g, ''));
  const loader = join(folder, 'load.mjs');
  if (existsSync(loader)) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: packages }));
  const args = ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--loglevel=error'];
  await timeProgram('npm', args, { cwd: folder, shell: process.platform === 'win32' });
  // Written last, so that a broken install is tried again.
  writeFileSync(loader, 'export default (name) => import(name);\n');
  return folder;
}

/** Installs these pinned requirements, once, into a Python environment outside the checkout. Gives its interpreter. */
export async function installPythonPeer(...requirements: readonly string[]): Promise<string> {
  const folder = join(CACHE, requirements.join('-').replace(/[^\w.-]/g, ''));
  const python = join(folder, 'bin', 'python');
  if (!existsSync(python)) await timeProgram('python3', ['-m', 'venv', folder]);
  await timeProgram(python, ['-m', 'pip', 'install', '--quiet', ...requirements]);
  return python;
}

/** The caller describes the little that it uses of the module. */
export async function importPeer<Module>(folder: string, name: string): Promise<Module> {
  const loader: { default(name: string): Promise<Module> } = await import(pathToFileURL(join(folder, 'load.mjs')).href);
  return loader.default(name);
}

/** The path of a program that Debian's package of the same name installs. */
export function systemPeer(name: string): string {
  const folders = [...(process.env['PATH'] ?? '').split(delimiter), '/usr/games'];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!found) throw new Error(`The peer ${name} is missing. On Debian: apt-get install ${name}`);
  return found;
}
