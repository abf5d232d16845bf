import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const sample = (name: string) => readFileSync(join(__dirname, 'samples', name));
