import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { withDependencies } from '../licences.mjs';
import { describeExecutable, foreignLibraries } from './executable.mjs';
import { BundleFault } from './fault.mjs';

/** Windows takes long over each file that it unpacks, so what Node never loads is left out. */
const NEVER_LOADED =
  /\.(map|[cm]?ts|md|markdown|flow|bare|c|h|tsbuildinfo)$|(^|\/)(\.[^/]+|tests?|__tests__|docs|examples?|benchmarks?)(\/|$)/;
const NOTICE = /^(licen[cs]e|copying|notice)/i;
/** Builds for browsers and bundlers. The reference's page is among the built pages already. */
const UNUSED = {
  '@electric-sql/pglite': /\.tar\.gz$/,
  'es-toolkit': /^dist\/.*\.js$/,
  'hash-wasm': /\.min\.js$/,
  rxjs: /^dist\/(bundles|esm5?|types)\//,
  'swagger-ui-dist': /^swagger-ui/,
  typeorm: /^browser\//,
};

/** The paths of a folder's files from that folder, with slashes. */
export function filesUnder(folder, skipped = []) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !skipped.includes(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`).map((path) => `${entry.name}/${path}`) : [entry.name],
    );
}

function isAddonFor(path, { platform, arch }) {
  // Android's look like Linux's.
  const found = !/android|musl/.test(path) && describeExecutable(readFileSync(path));
  if (found?.platform !== platform || found.arch !== arch) return false;
  const lacking = foreignLibraries(found);
  if (lacking.length > 0) throw new BundleFault(`${path} needs ${lacking.join(', ')}, which a computer may lack.`);
  return true;
}

function filesOfPackage(folder, target) {
  const unused = UNUSED[folder.split('node_modules/').at(-1)];
  const paths = filesUnder(folder, ['node_modules'])
    .filter((path) => NOTICE.test(path) || !(NEVER_LOADED.test(path) || unused?.test(path)))
    .map((path) => `${folder}/${path}`);
  const addons = paths.filter((path) => path.endsWith('.node'));
  const fitting = addons.filter((path) => isAddonFor(path, target));
  if (addons.length > 0 && fitting.length === 0)
    throw new BundleFault(`${folder} has no addon for ${target.platform}-${target.arch}.`);
  return paths.filter((path) => !addons.includes(path) || fitting.includes(path));
}

/** The folders of the packages that the server loads. */
export function packagesFor({ platform, arch }) {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  // It lowers the priority of the draughts engine's thread, on Linux alone. The engine also works without it.
  const nice = `@napi-rs/nice-linux-${arch}-gnu`;
  const optional = platform === 'linux' && existsSync(`node_modules/${nice}`) ? ['@napi-rs/nice', nice] : [];
  return withDependencies([...Object.keys(dependencies), ...optional]);
}

export function packageFiles(folders, target) {
  return folders.flatMap((folder) => filesOfPackage(folder, target));
}
