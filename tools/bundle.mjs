// Makes a folder and a zip that run Scorebook on a computer with nothing installed.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { BundleFault } from './bundle/fault.mjs';
import { checkRuntime } from './bundle/runtime.mjs';
import { ensureBuilt, ensureInstalled, ROOT } from './workspace.mjs';

const USAGE = `npm run bundle -- [--out DIR] [--runtime NODE] [--runtime-licence FILE] [--platform P] [--arch A]

  --out              where the folder and the zip go (default: bundles)
  --runtime          Node for the target system: its program, or its unpacked download (default: this Node)
  --runtime-licence  Node's LICENSE, if it does not lie with the runtime
  --platform         win32, darwin or linux. The runtime is refused if it is for another
  --arch             x64 or arm64, likewise`;

function readOptions() {
  const flags = ['out', 'runtime', 'runtime-licence', 'platform', 'arch'].map((name) => [name, { type: 'string' }]);
  try {
    return parseArgs({ options: { ...Object.fromEntries(flags), help: { type: 'boolean' } } }).values;
  } catch (error) {
    throw new BundleFault(`${error.message}\n\n${USAGE}`);
  }
}

async function main() {
  const { help, out, runtime: given, 'runtime-licence': licence, platform, arch } = readOptions();
  if (help) return console.log(USAGE);
  // npm has moved to the project's root, but a relative path means the place where the command was typed.
  const typed = (path) => path && resolve(process.env.INIT_CWD ?? '.', path);
  const destination = typed(out) || resolve(ROOT, 'bundles');
  const runtime = checkRuntime(typed(given) ?? process.execPath, { licence: typed(licence), platform, arch });
  process.chdir(ROOT);
  ensureInstalled();
  ensureBuilt();
  const { writeBundle } = await import('./bundle/write-bundle.mjs');
  const { folder, zip, files, bytes } = writeBundle(destination, runtime);
  const megabytes = (size) => `${(size / 1e6).toFixed(1)} MB`;
  console.log(`${folder}: ${megabytes(bytes)} in ${files} files, with Node ${runtime.version}`);
  console.log(`${zip}: ${megabytes(statSync(zip).size)}`);
}

await main().catch((error) => {
  // The system's errors name their path and their cause.
  if (!(error instanceof BundleFault) && !error.syscall) throw error;
  console.error(error.message);
  process.exitCode = 2;
});
