import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { copyTree } from '../embedded/copy-tree';
import { writeInventory } from '../embedded/directory-files';
import { initialise } from '../embedded/embedded';
import { NOBODY, noteOpener } from '../embedded/upgrade-copy';
import { WORKER_SCRIPT } from '../embedded/worker-script';

/** Puts a database without tables in a data directory. Making one takes seconds, so one is kept beside its script. */
export async function copyBlankDatabase(directory: string) {
  const blank = `${fileURLToPath(WORKER_SCRIPT)}.blank`;
  if (!existsSync(blank)) {
    const draft = mkdtempSync(blank);
    await initialise(draft);
    writeInventory(draft);
    // Another test file may have made one meanwhile.
    if (existsSync(blank)) rmSync(draft, { recursive: true });
    else renameSync(draft, blank);
  }
  copyTree(blank, join(directory, 'database'));
  noteOpener(join(directory, 'database'), NOBODY);
  return directory;
}
