import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

execFileSync(process.execPath, ['node_modules/next/dist/bin/next', 'build', 'apps/web'], {
  stdio: 'inherit',
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
});
rmSync('dist/web', { recursive: true, force: true });
cpSync('apps/web/out', 'dist/web', { recursive: true });
