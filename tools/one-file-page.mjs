import { hash } from 'node:crypto';
import { NO_SCRIPT, startScript } from './browsers/build.mjs';

/** The verifier's page. Its policy allows no request at all, so a record that it is given stays on the device. */
export function oneFilePage({ script, style, licences }) {
  // esbuild escapes a closing tag, but these would also change where the script ends.
  if (/<!--|<\/script/i.test(script)) throw new Error('The verifier has text that cannot stand inside a script tag.');
  const start = startScript();
  const policy = [
    `default-src 'none'`,
    `script-src ${[start, script].map((each) => `'sha256-${hash('sha256', each, 'base64')}'`).join(' ')}`,
    `style-src 'unsafe-inline'`,
    'font-src data:',
    'img-src data:',
  ].join('; ');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<script>${start}</script>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
${NO_SCRIPT}
<div id="verifier" data-licences="${licences.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"></div>
<script>${script}</script>
</body>
</html>
`;
}
