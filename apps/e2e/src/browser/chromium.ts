import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

/** Browsers treat `localhost` as secure, which would hide what breaks on a hall's plain HTTP. */
export const CLUB_HOST = 'club.test';

function findChromium(): string {
  const directories = (process.env.PATH ?? '').split(delimiter);
  // The shell is the same engine without a browser's own windows, which cost a quarter of the suite's time.
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    directories.map((directory) => join(directory, name)),
  );
  const found = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error('The browser tests need Chromium. Install it, or set CHROMIUM_PATH to the program.');
  return found;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${CLUB_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
