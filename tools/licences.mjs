import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const IMPORTED_PACKAGE = /(?:from|import)\s*\(?'((?:@[\w.-]+\/)?\w[\w.-]*)[/']/g;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(80);

const ARTWORK = `The chess pieces
Drawn by Colin M. L. Burnett (Cburnett), and used as react-chessboard has them.
Creative Commons Attribution-ShareAlike 3.0: https://creativecommons.org/licenses/by-sa/3.0/`;

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function importedBy(folder) {
  const sources = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.spec)\.tsx?$/.test(file));
  return sources.flatMap((file) =>
    [...readFileSync(join(folder, file), 'utf8').matchAll(IMPORTED_PACKAGE)].map(([, name]) => name),
  );
}

/** The folders of these packages and of all that they need, found the way Node finds them. */
export function withDependencies(names) {
  const { packages } = readJson('package-lock.json');
  const found = new Set();
  function visit(name, from) {
    const folder = `${from && `${from}/`}node_modules/${name}`;
    if (!packages[folder]) return from && visit(name, from.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ''));
    if (found.has(folder) || !existsSync(folder)) return;
    found.add(folder);
    for (const dependency of Object.keys(packages[folder].dependencies ?? {})) visit(dependency, folder);
  }
  for (const name of names) visit(name, '');
  return [...found].sort();
}

function noticeOf(folder) {
  const { name, version, license = 'See its text' } = readJson(join(folder, 'package.json'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  return [`${name} ${version}\nLicence: ${license.type ?? license}`, ...texts].join('\n\n');
}

/** The notices of the packages in these folders, and of the artwork. */
export function licencesOf(folders) {
  const notices = folders.map(noticeOf);
  return `${['Scorebook uses the work of others, under these licences.', ARTWORK, ...notices].join(`\n\n${RULE}\n`)}\n`;
}

/** The notices of everything that is bundled into the pages or installed with the server. */
export function thirdPartyLicences() {
  const used = [
    ...Object.keys(readJson('package.json').dependencies),
    ...importedBy('libs/ui'),
    'swagger-ui-dist',
    'core-js',
    'dialog-polyfill',
  ];
  return licencesOf(withDependencies(used));
}
