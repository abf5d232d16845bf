import type { Host } from './find-program';

const PLAIN = /^[ -~]*$/;

/**
 * Where an engine's folder is made. On Windows the temporary folder lies under the user's name, and an engine may read
 * the accents of a path in another code page than we write.
 */
export function workFolderRoot(temporary: string, { platform, env }: Host): string {
  const common = env.ProgramData;
  return platform === 'win32' && !PLAIN.test(temporary) && common && PLAIN.test(common) ? common : temporary;
}
