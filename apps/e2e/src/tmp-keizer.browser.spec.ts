import { openDemoClub } from './access/demo-club';
import { PHONE } from './browser/hall';
const began = Date.now();
const demo = openDemoClub();
test('demo', async () => {
  console.log('demo start', Date.now() - began);
  const { items } = await demo.api<{ items: { id: string; name: string }[] }>('GET', 'tournaments?limit=100');
  const id = (name: string) => items.find((each) => each.name === name)!.id;
  const phone = await demo.open('player', { ...PHONE, locale: 'hu' });
  const admin = await demo.open('admin', { viewport: { width: 1280, height: 800 } });
  for (const [page, name, url] of [
    [phone, 'hu-standings', `/tournament/?tab=standings&id=${id('Thursday Keizer')}`],
    [admin, 'ladder', `/tournament/?id=${id('Backgammon Ladder')}`],
    [admin, 'console-rules', `/console/?tab=rules&id=${id('Thursday Keizer')}`],
    [admin, 'paper2', `/print/?sheet=standings&id=${id('Thursday Keizer')}`],
  ] as const) {
    await page.goto(url);
    await page.waitForTimeout(1200);
    await page.screenshot({ path: `/tmp/keizer-shots/${name}.png`, fullPage: true });
  }
});
