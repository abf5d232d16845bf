import { access, constants, stat } from 'node:fs/promises';
import { basename, delimiter, resolve } from 'node:path';

/** Debian puts both engines here, and leaves it out of most PATHs. */
const GAMES_FOLDER = '/usr/games';

async function canRun(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program that is given by its name or its path. */
export async function findProgram(name: string): Promise<string | null> {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  for (const folder of basename(name) === name ? [...onPath, GAMES_FOLDER] : ['.']) {
    const path = resolve(folder, name);
    if (await canRun(path)) return path;
  }
  return null;
}
