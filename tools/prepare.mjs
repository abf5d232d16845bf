// npm runs this when it packs the project or installs it from git, and after a plain `npm install` in a checkout.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { markInstalled, ROOT } from './workspace.mjs';

const { env } = process;
const hasTools = existsSync(join(ROOT, 'node_modules/nx'));

// From git, npm first runs an install in its clone, and then runs this script again to pack it.
if (env._PACOTE_NO_PREPARE_ && env.npm_config_global === 'true') {
  if (env.npm_config_install_links === 'true') process.exit(0);
  console.error('npm would leave only a link to its temporary clone. Run the same command with --install-links.');
  process.exit(1);
}

if (hasTools && ['ci', 'install'].includes(env.npm_command)) markInstalled();
// Standard output is left to npm, whose `pack --json` is read by programs.
const build = spawnSync(process.execPath, ['tools/run.mjs', 'build'], { cwd: ROOT, stdio: ['ignore', 2, 2] });
process.exit(build.status ?? 1);
