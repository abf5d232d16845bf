import { readFileSync } from 'node:fs';
import { transformFile } from '@swc/core';
import { build as buildAlone } from 'esbuild';
import { digestOf } from './workspace.mjs';

/** esbuild cannot emit the decorator metadata that Nest injects by, so swc compiles each file first. */
const decorators = {
  name: 'swc',
  setup(build) {
    build.onLoad({ filter: /libs[\\/]server[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: (await transformFile(path)).code,
    }));
  },
};

const ENTRY_NAMES = { cli: 'scorebook', api: 'main', worker: 'main' };

const GATE = `import { requireNode } from './node-version.mjs'; requireNode(); import('./program.mjs');`;

/** Writes the file that people start. An old Node can parse it, and is refused before it meets the program. */
const nodeGate = (name) => ({
  name: 'node-gate',
  setup(build) {
    build.onEnd(async () => {
      await buildAlone({
        stdin: { contents: `#!/usr/bin/env node\n${GATE}`, resolveDir: 'tools' },
        outfile: `${build.initialOptions.outdir}/${name}.mjs`,
        bundle: true,
        external: ['./program.mjs'],
        format: 'esm',
        target: 'node12.20',
      });
    });
  },
});

export function bundleOptions(app) {
  return {
    entryPoints: {
      program: `apps/${app}/src/main.ts`,
      'draughts.worker': 'libs/server/analysis/src/engines/draughts.worker.ts',
      'list.worker': 'libs/server/rating-lists/src/reading/list.worker.ts',
      'pairing.worker': 'libs/server/tournaments/src/rounds/pairing.worker.ts',
      ...(app === 'cli' && {
        'audit.worker': 'apps/cli/src/commands/audit.worker.ts',
        'database.worker': 'libs/server/event-store/src/embedded/database.worker.ts',
      }),
    },
    outdir: `dist/${app}`,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // Keeps the server out of the chunks that file commands load.
    splitting: true,
    // Inlines constants. Bundling makes them variables, which the move generators would read in their inner loops.
    minifySyntax: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    packages: 'external',
    define: {
      SCOREBOOK_VERSION: JSON.stringify(JSON.parse(readFileSync('package.json', 'utf8')).version),
      SCOREBOOK_BUILD: JSON.stringify(digestOf(['libs', 'package.json', 'package-lock.json'])),
    },
    logLevel: 'warning',
    plugins: [decorators, nodeGate(ENTRY_NAMES[app])],
  };
}
