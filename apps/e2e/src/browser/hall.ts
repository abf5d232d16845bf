import { rmSync } from 'node:fs';
import type { Created, PersonalLink, Role } from '@scorebook/contracts';
import { copyBlankDatabase } from '@scorebook/event-store/testing';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { ADMIN_TOKEN, scratchDirectory, startClub, type RunningClub } from '../club-process';
import { CLUB_HOST, launchChromium } from './chromium';
import { watchForFaults } from './faults';

const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** An empty club and a browser for the tests of one file. A fault on any page fails the test in which it happened. */
export function openHall() {
  let data: string;
  let club: RunningClub;
  let browser: Browser;
  const faults: string[] = [];
  /** It lasts to the end of the test, since Chromium may report a failed connection after the server is back. */
  let wasCutOff = false;

  beforeAll(async () => {
    data = await copyBlankDatabase(scratchDirectory());
    club = await startClub({ data });
    browser = await launchChromium();
  });
  afterEach(() => {
    const unexcused = faults.splice(0).filter((fault) => !(wasCutOff && fault.includes('net::ERR_')));
    wasCutOff = false;
    expect(unexcused).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await club?.stop();
    rmSync(data, { recursive: true, force: true });
  });

  /** Opens the address on a device of its own, with its own cookies. */
  async function visit(address: string, device: BrowserContextOptions = LAPTOP): Promise<Page> {
    const origin = `http://${CLUB_HOST}:${club.port}`;
    const context = await browser.newContext({ baseURL: origin, reducedMotion: 'reduce', ...device });
    context.setDefaultTimeout(20_000);
    await watchForFaults(context, origin, (fault) => faults.push(fault));
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }

  const api: RunningClub['api'] = (...request) => club.api(...request);

  return {
    api,
    visit,
    download: async (path: string) =>
      (await fetch(`${club.url}/api/${path}`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } })).text(),
    /** For a browser other than the hall's own. */
    url: () => club.url,
    setupPath: () => club.links[0]!,
    addMember: async (name: string, role: Role = 'player') =>
      (await api<Created>('POST', 'members', { name, role })).id,
    /** Kills the server, and starts it again afterwards. Failed connections are no fault in this test. */
    async outage(meanwhile: (data: string) => Promise<void>) {
      wasCutOff = true;
      await club.end('SIGKILL');
      try {
        await meanwhile(data);
      } finally {
        club = await startClub({ data, port: club.port });
      }
    },
    /** Takes one device off the network for a while. */
    async dropOut(page: Page, meanwhile: () => Promise<void>) {
      wasCutOff = true;
      await page.context().setOffline(true);
      await meanwhile().finally(() => page.context().setOffline(false));
      await page.getByRole('banner').getByText('Connected').waitFor({ state: 'attached' });
    },
    async signIn(member: string, device?: BrowserContextOptions) {
      const page = await visit((await api<PersonalLink>('POST', `members/${member}/link`)).path, device);
      await page.waitForURL('/');
      return page;
    },
  };
}
