import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { bundleOptions } from './node-bundle.mjs';

const app = process.argv[2] ?? 'cli';
rmSync(`dist/${app}`, { recursive: true, force: true });
await build(bundleOptions(app));
