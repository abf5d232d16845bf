import { ensureBuilt, ensureInstalled, runScript, runTool } from './workspace.mjs';

const [task, ...args] = process.argv.slice(2);

// A test's database lives for seconds, and optimising its WebAssembly would take longer than it saves.
const nodeFlags = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];

// The project's name takes any number of values, so it goes last.
const jest = (project, ...flags) =>
  runTool('jest', 'jest', [...args, ...flags, '--selectProjects', project], { nodeFlags });

const tasks = {
  build: () => (ensureBuilt(), 0),
  test: () => jest('unit', '--maxWorkers=2'),
  // Nx runs a project's tests again only if it, or something that it imports, has changed.
  'test:changed': () =>
    runTool('nx', 'nx', ['run-many', '--target=test', '--parallel=2', '--output-style=static-failures-only', ...args]),
  'test:embedded': () => jest('embedded', '--maxWorkers=2'),
  'test:services': () => (ensureBuilt(), jest('services', '--maxWorkers=2')),
  'test:browser': () => (ensureBuilt(), jest('browser', '--maxWorkers=2')),
  'test:cluster': () => (ensureBuilt(), jest('cluster', '--runInBand')),
  'test:wine': () => (ensureBuilt(), jest('wine', '--runInBand')),
  typecheck: () => runTool('typescript', 'tsc', ['--project', 'tsconfig.json']),
  lint: () =>
    // Without Nx's project graph, ESLint would skip the module boundaries with a mere warning.
    runTool('nx', 'nx', ['show', 'projects'], { stdio: ['ignore', 'ignore', 'inherit'] }) ||
    runTool('eslint', 'eslint', ['--max-warnings=0', ...(args.length > 0 ? args : ['.'])]) ||
    runScript('tools/check-layout.mjs') ||
    runTool('prettier', 'prettier', ['--check', '--log-level=warn', ...(args.length > 0 ? args : ['.'])]),
};

ensureInstalled();
process.exit(tasks[task]());
