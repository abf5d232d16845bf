import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page as List } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { openDemoClub, type Visitor } from './access/demo-club';
import { keyboardFindings } from './access/keyboard';
import { SCENES } from './access/scenes';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { PHONE } from './browser/hall';
import { ROOT } from './club-process';

const club = openDemoClub();
const phones = new Map<Visitor, Page>();

/** In Hungarian, whose words are the longer ones. */
async function phoneOf(visitor: Visitor): Promise<Page> {
  const page = phones.get(visitor) ?? (await club.open(visitor, { ...PHONE, locale: 'hu-HU' }));
  phones.set(visitor, page);
  return page;
}

async function withIds(address: string): Promise<string> {
  const [reference, list = '', text = ''] = /\{(\S+) (.*?)\}/.exec(address) ?? [];
  if (!reference) return address;
  const { items } = await club.api<List<{ id: string }>>('GET', list);
  const found = items.find((item) => JSON.stringify(item).includes(text));
  if (!found) throw new Error(`The demo club has no ${reference}`);
  return withIds(address.replace(reference, found.id));
}

async function settled(page: Page): Promise<void> {
  await page.locator('h1').first().waitFor({ state: 'attached' });
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
}

it('has a scene for every route', () => {
  const routes =
    readFileSync(join(ROOT, 'libs/ui/page/src/routes/routes.ts'), 'utf8').match(/(?<=')\/[\w/-]*(?=')/g) ?? [];
  const pages = readdirSync(join(ROOT, 'apps/web/app'), { recursive: true, encoding: 'utf8' }).flatMap((file) =>
    file.endsWith('page.tsx') ? `/${file.replace('page.tsx', '')}` : [],
  );
  const visited = SCENES.map(({ address }) => address.split('?')[0]);

  expect(routes).toContain('/console/');
  expect([...new Set([...routes, ...pages])].filter((route) => !visited.includes(route))).toEqual([]);
});

it('notices what a keyboard cannot use', async () => {
  const page = await club.open('visitor', PHONE);
  await page.setContent('<button>Fine</button> <button id="bare">Unmarked</button> <span id="mouse">Mouse only</span>');
  await page.evaluate(`bare.style.outline = 'none'; mouse.style.cursor = 'pointer'`);

  expect(await keyboardFindings(page)).toEqual([
    expect.stringMatching(/^not reached by Tab: .*Mouse only/),
    expect.stringMatching(/^focus does not show: .*Unmarked/),
  ]);
  await page.context().close();
});

it.each(SCENES)('$address as $as suits a phone, a keyboard and a screen reader', async ({ as, address, explore }) => {
  const page = await phoneOf(as);
  const findings: string[] = [];

  async function inspect(state: string): Promise<void> {
    await settled(page);
    const overflow = await sidewaysScroll(page);
    const found = [
      ...(overflow > 0 ? [`scrolls sideways by ${overflow} px`] : []),
      ...(await seriousFindingsInBothThemes(page)),
      ...(await keyboardFindings(page)),
    ];
    findings.push(...found.map((finding) => `${state}: ${finding}`));
  }

  await page.goto(await withIds(address));
  await inspect('at first');
  await explore?.(page, inspect);
  expect(findings).toEqual([]);
});

it.each(['en-GB', 'hu-HU'])('fits the navigation bar on the narrowest laptop in %s', async (locale) => {
  const page = await club.open('admin', { locale, viewport: { width: 1088, height: 700 } });
  const bar = page.getByRole('banner').getByRole('navigation');
  const more = bar.getByRole('button');

  await more.press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.evaluate('document.activeElement.pathname')).toBe('/notices/');
  expect(await sidewaysScroll(page)).toBe(0);
  // The club's name is what gives way when the bar is full.
  expect((await page.getByRole('banner').getByRole('link').first().boundingBox())?.width).toBeGreaterThan(150);
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);

  await page.keyboard.press('Escape');
  expect(await more.getAttribute('aria-expanded')).toBe('false');
  await page.context().close();
});

it('follows the browser’s language until it is switched, also in what the server says', async () => {
  const page = await club.open('visitor', { locale: 'hu-HU' });
  async function refusalOnSignIn(username: string, password: string): Promise<string> {
    await page.goto('/sign-in/');
    await page.getByLabel(username).fill('nobody');
    await page.getByLabel(password).fill('not a password');
    await page.keyboard.press('Enter');
    return page.getByRole('main').getByRole('alert').innerText();
  }

  expect(await refusalOnSignIn('Felhasználónév', 'Jelszó')).toMatch(/^Hibás a felhasználónév vagy a jelszó/);
  expect(await page.locator('html').getAttribute('lang')).toBe('hu');

  await page.getByRole('button', { name: 'switch to English' }).click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  expect(await refusalOnSignIn('Username', 'Password')).toMatch(/^The user name or the password is wrong/);
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});

it('loads less than 300 kB of compressed script for a live board in Hungarian too', async () => {
  const page = await club.open('visitor', { locale: 'hu-HU' });
  await page.goto(await withIds('/match/?id={matches?status=playing&kind=draughts Tom Ashby}'));
  await page.locator('[data-square]').first().waitFor();
  const sizes = await page.evaluate<number[]>(
    `performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).map((script) => script.encodedBodySize)`,
  );

  expect(sizes.filter((size) => size > 0).length).toBeGreaterThan(3);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});
