// Jest's global set-up and teardown for the suites that need a PostgreSQL server.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { join } = require('node:path');

module.exports = async function startOrStop() {
  if (globalThis.postgresLauncher) {
    globalThis.postgresLauncher.kill();
    await once(globalThis.postgresLauncher, 'exit');
    return;
  }
  const launcher = spawn(process.execPath, [join(__dirname, '../infra/postgres.mjs')], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await Promise.race([once(launcher.stdout, 'data'), once(launcher, 'exit').then(() => [])]);
  if (!line) throw new Error('The PostgreSQL server did not start');
  globalThis.postgresLauncher = launcher;
  process.env.THROWAWAY_DATABASE_URL = String(line).trim().replace('DATABASE_URL=', '');
};
