import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { licencesOf } from '../licences.mjs';
import { BundleFault } from './fault.mjs';
import { manualFiles } from './manual.mjs';
import { filesUnder, packageFiles, packagesFor } from './packages.mjs';

const BUILT = ['dist/cli', 'dist/site', 'dist/web'];
const [PLAIN, RUNNABLE] = [0o644, 0o755];
const [MADE_ON_UNIX, REGULAR_FILE] = [3, 0o100000];

const template = (name) => readFileSync(new URL(`files/${name}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
const forWindows = (text) => text.replaceAll('\n', '\r\n');

function launchers(platform) {
  if (platform === 'win32')
    return ['scorebook.cmd', 'forgot-password.cmd'].map((name) => [name, forWindows(template(name))]);
  // The Finder runs a file with this ending in a terminal.
  const names = platform === 'darwin' ? ['scorebook', 'Scorebook.command'] : ['scorebook'];
  const forgot = `forgot-password${platform === 'darwin' ? '.command' : ''}`;
  return [
    ...names.map((name) => [name, template('scorebook.sh'), RUNNABLE]),
    [forgot, template('forgot-password.sh'), RUNNABLE],
  ];
}

/** Each file's path, content and mode. Modes are not read from the disk, where Windows has none. */
function contentsFor(runtime) {
  const packages = packagesFor(runtime);
  const built = BUILT.flatMap((folder) => filesUnder(folder).map((path) => `${folder}/${path}`));
  const files = [
    ...launchers(runtime.platform),
    ['README.txt', forWindows(template('README.txt'))],
    ['OLVASSEL.txt', forWindows(`\ufeff${template('OLVASSEL.txt')}`)],
    [`runtime/${runtime.platform === 'win32' ? 'node.exe' : 'node'}`, runtime.bytes, RUNNABLE],
    ['licences/node.txt', runtime.licence],
    ['licences/server.txt', licencesOf(packages)],
    ['licences/pages.txt', readFileSync('dist/web/licences.txt')],
    ...manualFiles().map(([path, content]) => [`manual/${path}`, content]),
    ...[...built, ...packageFiles(packages, runtime)].map((path) => [`app/${path}`, readFileSync(path)]),
  ];
  return files.map(([path, content, mode = PLAIN]) => ({ path, bytes: Buffer.from(content), mode }));
}

/** An earlier bundle is replaced, but nothing that somebody has put there, such as a club. */
function requireReplaceable(folder, files) {
  const own = new Set(files.map(({ path }) => path.split('/')[0]));
  const other = existsSync(folder) && readdirSync(folder).find((name) => !own.has(name) && name !== '.DS_Store');
  if (other)
    throw new BundleFault(`${folder} holds ${other}, which is not a bundle's. Move it, or name another --out.`);
}

function writeFolder(folder, files) {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  for (const { path, bytes, mode } of files) {
    mkdirSync(dirname(join(draft, path)), { recursive: true });
    writeFileSync(join(draft, path), bytes, { mode });
  }
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
}

function writeZip(zip, name, files) {
  const entries = files.map(({ path, bytes, mode }) => [
    `${name}/${path}`,
    [bytes, { os: MADE_ON_UNIX, attrs: (REGULAR_FILE | mode) * 2 ** 16 }],
  ]);
  writeFileSync(`${zip}.new`, zipSync(Object.fromEntries(entries)));
  renameSync(`${zip}.new`, zip);
}

export function writeBundle(destination, runtime) {
  const name = `scorebook-${runtime.platform}-${runtime.arch}`;
  const [folder, zip] = [join(destination, name), join(destination, `${name}.zip`)];
  const files = contentsFor(runtime);
  requireReplaceable(folder, files);
  writeFolder(folder, files);
  writeZip(zip, name, files);
  return { folder, zip, files: files.length, bytes: files.reduce((sum, { bytes }) => sum + bytes.length, 0) };
}
