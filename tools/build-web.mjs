import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { addStartScript } from './browsers/build.mjs';
import { copyTree } from './copy-tree.mjs';
import { thirdPartyLicences } from './licences.mjs';

execFileSync(process.execPath, ['node_modules/next/dist/bin/next', 'build', 'apps/web'], {
  stdio: 'inherit',
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
});
rmSync('dist/web', { recursive: true, force: true });
copyTree('apps/web/out', 'dist/web');
for (const file of ['swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt', 'swagger-ui.css'])
  copyTree(join('node_modules/swagger-ui-dist', file), join('dist/web/api-docs', file));
addStartScript('dist/web');
writeFileSync('dist/web/licences.txt', thirdPartyLicences());

// Gzip and not Brotli, which browsers do not ask for over plain HTTP.
for (const file of readdirSync('dist/web', { recursive: true }).filter((name) => /\.(js|css|html)$/.test(name))) {
  const path = join('dist/web', file);
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
}
