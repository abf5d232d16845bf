// Watch mode: Next's dev server on PORT, passing /api on to a demo club that restarts whenever the server's code changes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { ensureInstalled, QUIET_TOOLS } from './workspace.mjs';

ensureInstalled();
const { context } = await import('esbuild');
const { bundleOptions } = await import('./node-bundle.mjs');

const port = Number(process.env.PORT ?? 3000);
const apiPort = port + 1;
const clubFlags = process.argv.length > 2 ? process.argv.slice(2) : ['--demo', '--data', 'tmp/dev-club'];

const start = (args, env, stdout = 'inherit') =>
  spawn(process.execPath, args, {
    stdio: ['ignore', stdout, 'inherit'],
    env: { ...process.env, ...QUIET_TOOLS, ...env },
  });

async function stop(child) {
  if (!child || child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}

let club;
const restartClub = {
  name: 'restart',
  setup: (build) =>
    build.onEnd(async ({ errors }) => {
      if (errors.length > 0) return;
      await stop(club);
      club = start(
        ['tmp/dev-build/scorebook.mjs', 'serve', '--port', String(apiPort), ...clubFlags],
        { SCOREBOOK_WEB_ROOT: '' },
        'pipe',
      );
      // The links that it prints should lead to the pages.
      club.stdout.on('data', (text) => process.stdout.write(String(text).replaceAll(`:${apiPort}`, `:${port}`)));
    }),
};

spawnSync(process.execPath, ['tools/build-site.mjs', 'tmp/site'], { stdio: 'inherit' });
const options = bundleOptions('cli');
const watcher = await context({ ...options, outdir: 'tmp/dev-build', plugins: [...options.plugins, restartClub] });
await watcher.watch();
const web = start(
  ['node_modules/next/dist/bin/next', 'dev', 'apps/web', '--hostname', '127.0.0.1', '--port', String(port)],
  { SCOREBOOK_DEV_API: `http://127.0.0.1:${apiPort}` },
);

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM'), once(web, 'exit')]);
await Promise.all([watcher.dispose(), stop(club), stop(web)]);
