import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const LaptopSettings = z.object({
  secondFolder: z.string().optional(),
  /** When phones were let in, and the laptop's address on that network. */
  letIn: z.object({ at: z.number(), address: z.string() }).optional(),
});
export type LaptopSettings = z.infer<typeof LaptopSettings>;

/** Beside the database, since they belong to this computer, and outlast a restore or a damaged club. */
const FILE = 'laptop.json';

export function readLaptopSettings(dataDirectory: string): LaptopSettings {
  try {
    return LaptopSettings.parse(JSON.parse(readFileSync(join(dataDirectory, FILE), 'utf8')));
  } catch {
    return {};
  }
}

export function changeLaptopSettings(dataDirectory: string, changes: LaptopSettings): void {
  const [path, draft] = [join(dataDirectory, FILE), join(dataDirectory, `${FILE}.part`)];
  writeFileSync(draft, JSON.stringify({ ...readLaptopSettings(dataDirectory), ...changes }), { flush: true });
  renameSync(draft, path);
}
