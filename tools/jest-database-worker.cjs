// Stands in for the embedded database's worker-script.ts. A thread cannot run TypeScript, so this builds its script.
const { hash } = require('node:crypto');
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');

const root = join(__dirname, '..');

function build() {
  const [{ text }] = require('esbuild').buildSync({
    entryPoints: [join(root, 'libs/server/event-store/src/embedded/database.worker.ts')],
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    write: false,
  }).outputFiles;
  // A blank database is kept under this name too, and another PGlite may not open it.
  const version = hash('sha1', text + readFileSync(require.resolve('@electric-sql/pglite')));
  // Inside the checkout, where its imports are found. Several test files may build it at once.
  const file = join(root, 'tmp', `database.worker.${version}.mjs`);
  if (!existsSync(file)) {
    mkdirSync(join(root, 'tmp'), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, text);
    renameSync(`${file}.${process.pid}`, file);
  }
  return pathToFileURL(file);
}

let built;
Object.defineProperty(exports, 'WORKER_SCRIPT', { enumerable: true, get: () => (built ??= build()) });
