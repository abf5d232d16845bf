import type { Created } from '@scorebook/contracts';
import { GAMES } from '@scorebook/games';
import { chromium, type Browser } from 'playwright-core';
import type { Benchmark, Row } from '../harness/benchmark';
import { systemPeer } from '../harness/peers';
import { serveClub, using, type ServedClub } from '../server/rig/services';

const LOOPBACK_ONLY = [
  '--disable-background-networking',
  '--disable-component-update',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** Every page has a context of its own, so nothing comes from a cache. */
async function scriptBytes(browser: Browser, address: string, locale: string): Promise<number> {
  const page = await browser.newPage({ locale });
  await page.goto(address);
  await page.locator('[data-point], [data-square]').first().waitFor();
  const bytes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  await page.close();
  if (bytes === 0) throw new Error('No script was measured.');
  return bytes;
}

async function rowOf(browser: Browser, { url, admin }: ServedClub, kind: string): Promise<Row> {
  const players = [await admin.addMember(`Anna of ${kind}`), await admin.addMember(`Bence of ${kind}`)];
  const { id } = await admin.call<Created>('POST', 'matches', { kind, players });
  const address = `${url}/match/?id=${id}`;
  const bytes = Math.max(await scriptBytes(browser, address, 'en-GB'), await scriptBytes(browser, address, 'hu-HU'));
  return {
    work: `Compressed script in the first load of a live ${kind} board`,
    ours: { value: bytes / 1000, unit: 'kB' },
    target: { of: 'figure', atMost: 300 },
  };
}

export const firstLoad: Benchmark = {
  name: 'board',
  async run({ scratch, note }) {
    const executablePath = process.env['CHROMIUM_PATH'] ?? systemPeer('chromium-headless-shell');
    const browser = await chromium.launch({ executablePath, args: LOOPBACK_ONLY });
    note('The larger of English and Hungarian.');
    return using(serveClub(scratch), async (club) => {
      const rows: Row[] = [];
      for (const { kind } of GAMES) rows.push(await rowOf(browser, club, kind));
      return rows;
    }).finally(() => browser.close());
  },
};
