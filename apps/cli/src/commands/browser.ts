import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { win32 } from 'node:path';

type Command = readonly [program: string, ...args: string[]];

/** The likeliest first. Whole paths are among them, since a double click may come with no PATH. */
function openers({ platform, env }: NodeJS.Process): Command[] {
  const chosen: Command[] = env.BROWSER ? [[env.BROWSER]] : [];
  if (platform === 'darwin') return [...chosen, ['/usr/bin/open']];
  if (platform !== 'win32') return [...chosen, ['xdg-open'], ['/usr/bin/xdg-open'], ['/usr/bin/gio', 'open']];
  return [
    ...chosen,
    [win32.join(env.SystemRoot ?? 'C:\\Windows', 'System32', 'rundll32.exe'), 'url.dll,FileProtocolHandler'],
  ];
}

export async function showInBrowser(address: string, path = '/'): Promise<void> {
  for (const [program, ...args] of openers(process)) {
    try {
      // The browser must outlive the club, and hold none of its folders open.
      const child = spawn(program, [...args, address + path], { detached: true, stdio: 'ignore', cwd: tmpdir() });
      await once(child, 'spawn');
      return child.unref();
    } catch {
      // This computer does not have that one.
    }
  }
  console.log(`No browser could be started. Open ${address}${path} in one.`);
}
