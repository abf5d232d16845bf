// Builds `maker.mjs`, which writes the static pages, and `public`, whose files all go out with every site.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { build } from 'esbuild';
import { loweredStyles, POLYFILLS, SCRIPT_TARGET } from './browsers/build.mjs';
import { licencesOf } from './licences.mjs';
import { oneFilePage } from './one-file-page.mjs';

const out = process.argv[2] ?? 'dist/site';
const assets = join(out, 'public/assets');

const WITHOUT_NEXT = './apps/site/src/without-next.tsx';

const common = {
  bundle: true,
  write: false,
  outdir: out,
  assetNames: '[name]',
  loader: { '.woff2': 'file' },
  define: { 'process.env.NODE_ENV': '"production"' },
  minifySyntax: true,
  minifyWhitespace: true,
  logLevel: 'warning',
  alias: { 'next/link': WITHOUT_NEXT, 'next/navigation': WITHOUT_NEXT },
};

// A page on the disk may load no module, so each has one classic script.
const onDisk = {
  ...common,
  format: 'iife',
  target: SCRIPT_TARGET,
  inject: [POLYFILLS],
  minifyIdentifiers: true,
  metafile: true,
};

// Only the replayer's class names are shortened, so the two style sheets share none.
const [maker, replayer, verifier] = await Promise.all([
  build({
    ...common,
    entryPoints: { site: 'apps/site/src/maker.ts' },
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    banner: { js: `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);` },
  }),
  build({ ...onDisk, entryPoints: { replay: 'apps/site/src/replay.ts' } }),
  build({ ...onDisk, entryPoints: { verify: 'apps/site/src/verifier.ts' }, loader: { '.woff2': 'dataurl' } }),
]);

rmSync(out, { recursive: true, force: true });
mkdirSync(assets, { recursive: true });
const contentsOf = (file) => (extname(file.path) === '.css' ? loweredStyles(file.text) : file.contents);
for (const file of maker.outputFiles)
  writeFileSync(
    extname(file.path) === '.js' ? join(out, 'maker.mjs') : join(assets, basename(file.path)),
    contentsOf(file),
  );
for (const file of replayer.outputFiles) writeFileSync(join(assets, basename(file.path)), contentsOf(file));

copyFileSync('apps/web/public/icon.svg', join(assets, 'icon.svg'));

function licencesIn({ metafile }) {
  const shipped = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return licencesOf([...new Set(shipped)].sort());
}

writeFileSync(join(assets, 'licences.txt'), licencesIn(replayer));

const [script, style] = ['.js', '.css'].map((end) => verifier.outputFiles.find(({ path }) => path.endsWith(end)).text);
writeFileSync(
  join(out, 'public/verify.html'),
  oneFilePage({ script, style: loweredStyles(style), licences: licencesIn(verifier) }),
);
