import { readFile } from 'node:fs/promises';
import type { Engines } from '@scorebook/contracts';

/** As far as it decides how a program is installed. */
export async function hostSystem(): Promise<Engines['system']> {
  if (process.platform === 'win32') return 'windows';
  if (process.platform === 'darwin') return 'macos';
  const release = await readFile('/etc/os-release', 'utf8').catch(() => '');
  if (/^ID(_LIKE)?=.*\b(debian|ubuntu)\b/m.test(release)) return 'debian';
  return /^ID="?fedora\b/m.test(release) ? 'fedora' : 'other';
}
