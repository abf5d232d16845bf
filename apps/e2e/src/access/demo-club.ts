import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { CLUB_HOST, launchChromium } from '../browser/chromium';
import { watchForFaults } from '../browser/faults';
import { startClub, type RunningClub } from '../club-process';

export type Visitor = 'visitor' | 'player' | 'admin';

export interface DemoClub {
  api: RunningClub['api'];
  /** A device of its own, signed in as the demo's admin or its first player, on the home page. */
  open(visitor: Visitor, device: BrowserContextOptions): Promise<Page>;
}

/** The demo club and a browser for the tests of one file. A fault on any page fails the test in which it happened. */
export function openDemoClub(): DemoClub {
  let club: RunningClub;
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    [club, browser] = await Promise.all([startClub({ demo: true }), launchChromium()]);
  }, 300_000);
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    await club?.stop();
  });

  return {
    api: (...request) => club.api(...request),
    async open(visitor, device) {
      const baseURL = `http://${CLUB_HOST}:${club.port}`;
      const context = await browser.newContext({ ...device, baseURL, reducedMotion: 'reduce' });
      context.setDefaultTimeout(20_000);
      await watchForFaults(context, baseURL, (fault) => faults.push(fault));
      const page = await context.newPage();
      await page.goto({ admin: club.links[0], player: club.links[1], visitor: undefined }[visitor] ?? '/');
      await page.waitForURL('/');
      await page.getByRole('heading', { level: 1 }).waitFor();
      return page;
    },
  };
}
