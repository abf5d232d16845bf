// What Nx's boundary rule does not see: cycles between the folders of one project, and a library's size.
import { readFileSync, statSync } from 'node:fs';
import { posix as path } from 'node:path';
import ts from 'typescript';

const MOST_LINES = 8500;
const TESTS = ['**/*.spec.ts', '**/*.spec.tsx', '**/testing', '**/testing.ts', 'apps/*e2e', '**/.next', '**/out'];

const sources = ts.sys.readDirectory('.', ['.ts', '.tsx', '.css'], TESTS, ['apps', 'libs']).map(path.normalize);
const isFile = (name) => statSync(name, { throwIfNoEntry: false })?.isFile();

function projectOf(file) {
  const folder = path.dirname(file);
  return folder === '.' || isFile(`${folder}/project.json`) ? folder : projectOf(folder);
}

function importsOf(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => path.join(path.dirname(file), fileName))
    .flatMap((base) => ['', '.ts', '.tsx', '/index.ts'].map((ending) => base + ending).find(isFile) ?? []);
}

/** The two folders, side by side, that an import leads from and to. A folder and its own subfolders are one. */
function siblingsOf(from, to) {
  const [a, b] = [from, to].map((file) => path.dirname(file).split('/'));
  const depth = a.findIndex((name, at) => name !== b[at]);
  return depth >= 0 && depth < b.length ? [a, b].map((parts) => parts.slice(0, depth + 1).join('/')) : null;
}

const lines = new Map();
const edges = new Map();
for (const file of sources) {
  const text = readFileSync(file, 'utf8');
  lines.set(projectOf(file), (lines.get(projectOf(file)) ?? 0) + text.split('\n').length - 1);
  for (const target of importsOf(file, text)) {
    const [from, to] = siblingsOf(file, target) ?? [];
    if (from) edges.set(from, (edges.get(from) ?? new Map()).set(to, `${file} imports ${target}`));
  }
}

const faults = [...lines]
  .filter(([, count]) => count > MOST_LINES)
  .map(([project, count]) => `${project} has ${count} lines of source. Split it: the limit is ${MOST_LINES}.`);

const visited = new Set();
function visit(folder, trail) {
  const start = trail.findIndex((step) => step.folder === folder);
  if (start >= 0) faults.push(['Folders form a cycle:', ...trail.slice(start).map(({ why }) => why)].join('\n  '));
  if (visited.has(folder)) return;
  visited.add(folder);
  for (const [next, why] of edges.get(folder) ?? []) visit(next, [...trail, { folder, why }]);
}
for (const folder of edges.keys()) visit(folder, []);

for (const fault of faults) console.error(fault);
process.exit(faults.length > 0 ? 1 : 0);
