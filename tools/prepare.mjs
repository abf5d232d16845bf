// npm runs this when it packs the project or installs it from git, and after a plain `npm install` in a checkout.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { markInstalled, ROOT } from './workspace.mjs';

/**
 * For a global install from git, npm links its temporary clone into place, unpacks the package through that link, and
 * then deletes the clone. With a real directory there instead, the package stays.
 */
function unlinkTemporaryClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
  if (global !== 'true' || !prefix || !/_cacache[\\/]tmp[\\/]git-clone/.test(ROOT)) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'scorebook');
  if (
    !existsSync(installed) ||
    !lstatSync(installed).isSymbolicLink() ||
    realpathSync(installed) !== realpathSync(ROOT)
  )
    return;
  rmSync(installed);
  mkdirSync(installed);
}

const justInstalled = ['ci', 'install'].includes(process.env.npm_command) && existsSync(join(ROOT, 'node_modules/nx'));
if (justInstalled) markInstalled();
// Standard output is left to npm, whose `pack --json` is read by programs.
process.exitCode =
  spawnSync(process.execPath, ['tools/run.mjs', 'build'], { cwd: ROOT, stdio: ['ignore', 2, 2] }).status ?? 1;
unlinkTemporaryClone();
