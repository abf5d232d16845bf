import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, normalize } from 'node:path';
import { ok, type Result } from '@scorebook/games-core';
import { refuseAdvice } from '@scorebook/review';
import { canRun } from '../engines/find-program';

const WRITABLE_BY_ALL = 0o002;
const IS_WINDOWS = process.platform === 'win32';

/** Stockfish's downloads carry their system in the name, as `stockfish-windows-x86-64-avx2.exe` does. */
function isNamedAs(command: string, path: string): boolean {
  const name = basename(path).toLowerCase();
  if (IS_WINDOWS && (!name.endsWith('.exe') || (command === 'gnubg' && name !== 'gnubg-cli.exe'))) return false;
  return name.startsWith(command) && /^[\w.+-]+$/.test(name);
}

/**
 * Being the club's admin must not be enough to run any program on its server. So a path has to lead to a file that is
 * there already, bears the engine's name, and could not have been put there by just anybody.
 */
export async function checkPath(command: string, given: string): Promise<Result<string>> {
  // Windows' "Copy as path" adds the quotes.
  const text = given.trim().replace(/^"(.*)"$/, '$1');
  // Two slashes name another computer, which merely looking would call.
  if (!isAbsolute(text) || /^[\\/]{2}|^[\\/]\?\?|\p{Cc}/u.test(text)) return refuseAdvice('path-not-absolute');
  const path = normalize(text);
  const file = IS_WINDOWS ? `${command === 'gnubg' ? 'gnubg-cli' : command}.exe` : command;
  if (!isNamedAs(command, path)) return refuseAdvice('path-of-other-name', { file });
  if (!(await canRun(path))) return refuseAdvice('path-not-a-program');
  const real = await realpath(path);
  if (!isNamedAs(command, real)) return refuseAdvice('path-of-other-name', { file });
  const stats = await Promise.all([real, dirname(real), dirname(path)].map((each) => stat(each)));
  return !IS_WINDOWS && stats.some(({ mode }) => mode & WRITABLE_BY_ALL) ? refuseAdvice('path-open-to-all') : ok(path);
}
