import { access, constants, stat } from 'node:fs/promises';
import { posix, win32 } from 'node:path';

/** Debian puts both engines in the first, and leaves it out of most PATHs. A Mac's launcher leaves out the others. */
const USUAL_FOLDERS = ['/usr/games', '/opt/homebrew/bin', '/usr/local/bin', '/opt/local/bin'];
const WINDOWS_ROOTS = ['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA'];
/** There `gnubg.exe` opens a window, and reads no commands. */
const WINDOWS_NAMES: Readonly<Record<string, string>> = { gnubg: 'gnubg-cli' };

export interface Host {
  readonly platform: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export async function canRun(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}

/** Where a program that is given by its name or its path may be, the likeliest first. */
export function placesOf(name: string, { platform, env }: Host): string[] {
  const isWindows = platform === 'win32';
  const path = isWindows ? win32 : posix;
  const file = !isWindows || /\.exe$/i.test(name) ? name : `${WINDOWS_NAMES[name] ?? name}.exe`;
  if (path.basename(name) !== name) return [path.resolve(file)];
  // Windows allows quotes around a folder.
  const folders = (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const onPath = isWindows ? folders.map((folder) => folder.replaceAll('"', '')) : folders;
  const usual = isWindows
    ? WINDOWS_ROOTS.flatMap((root) => (env[root] ? path.join(env[root], name) : []))
    : USUAL_FOLDERS;
  return [...onPath, ...usual].map((folder) => path.resolve(folder, file));
}

/** The full path of a program that is given by its name or its path. */
export async function findProgram(name: string): Promise<string | null> {
  for (const path of placesOf(name, process)) if (await canRun(path)) return path;
  return null;
}
