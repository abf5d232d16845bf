// What the app, the static site and the verifier need to run on the browsers of package.json's `browserslist`.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync, transformSync } from 'esbuild';
import { browserslistToTargets, transform } from 'lightningcss';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const { browserslist } = readJson('package.json');
const TEXT_FOLDER = 'libs/ui/text/src/start';
const TEXTS = readdirSync(TEXT_FOLDER).map((file) => [basename(file, '.json'), readJson(join(TEXT_FOLDER, file))]);

export const POLYFILLS = './tools/browsers/polyfills.js';
export const SCRIPT_TARGET = browserslist.map((browser) => browser.replace('_saf', '').replace(' ', ''));

/** esbuild leaves `light-dark()` as it is. */
export function loweredStyles(css) {
  const targets = browserslistToTargets(browserslist);
  return transform({ code: Buffer.from(css), minify: true, targets }).code.toString();
}

/** In every language, since only a script could tell the reader's. */
export const NO_SCRIPT = `<noscript>${TEXTS.map(([code, { noScript }]) => `<p lang="${code}">${noScript}</p>`).join('')}</noscript>`;

/** `polyfills` is the address of their script, for a page that does not hold them. */
export function startScript(polyfills = '') {
  const source = readFileSync('tools/browsers/start.js', 'utf8');
  const values = JSON.stringify([Object.fromEntries(TEXTS), polyfills]);
  const script = `(function (TEXTS, POLYFILLS) {${source}}).apply(null, ${values})`;
  return transformSync(script, { target: 'es5', minify: true }).code.trim();
}

/** Next puts its own scripts before any of the layout's, so the start script is added to the exported pages. */
export function addStartScript(folder) {
  const options = { bundle: true, write: false, minify: true, target: SCRIPT_TARGET };
  const { text } = buildSync({ ...options, entryPoints: [POLYFILLS] }).outputFiles[0];
  const address = `/_next/static/polyfills-${hash('sha256', text).slice(0, 12)}.js`;
  writeFileSync(join(folder, address), text);

  const script = `<script>${startScript(address)}</script>`;
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.html'))) {
    const page = readFileSync(join(folder, file), 'utf8');
    if (!page.includes('/_next/')) continue;
    const started = page.replace(/<meta name="viewport"[^>]*>/, (viewport) => viewport + script);
    if (started.indexOf('<script') !== started.indexOf(script))
      throw new Error(`The start script is not first in ${file}.`);
    writeFileSync(join(folder, file), started.replace('</body>', `${NO_SCRIPT}</body>`));
  }
}
