import type { Created } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link, movable, moveChecker, playDice, position } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { dialog, eventually, expectText, main } from './browser/reading';

const hall = openHall();
let anna: Page, bela: Page;
let belaId: string;

beforeAll(async () => {
  belaId = await hall.addMember('Béla');
  anna = await hall.signIn(await hall.addMember('Anna'), PHONE);
  bela = await hall.signIn(belaId);
});

async function annaChallenges(chooseRules?: () => Promise<void>) {
  await anna.goto('/play/');
  await anna.getByLabel('Opponent').selectOption({ label: 'Béla' });
  await chooseRules?.();
  await button(anna, 'Send the challenge').click();
  await expectText(main(anna), 'Waiting for Béla');
  await link(bela, 'Answer').click();
  await expectText(main(bela), 'Anna challenges you');
}

test('a challenge shows its optional rules, and can be declined', async () => {
  await annaChallenges(async () => {
    await anna.getByLabel('Match length').selectOption({ label: 'Unlimited play' });
    await anna.getByLabel('Number of games').selectOption('3');
    await anna.getByLabel('Beavers').check();
  });
  await expectText(main(bela), 'Number of games 3 games');
  await expectText(main(bela), 'Beavers On');
  await button(bela, 'Decline').click();
  await expectText(main(anna), 'The challenge was declined');
  await link(main(bela), 'Home').click();
});

test('an accepted challenge begins; a spectator follows it and cannot act; conceding ends it', async () => {
  await annaChallenges();
  const spectator = await hall.visit(anna.url());
  await button(bela, 'Accept').click();
  await eventually(async () =>
    expect((await movable(anna).count()) + (await movable(bela).count())).toBeGreaterThan(0),
  );
  await playDice((await movable(anna).count()) > 0 ? anna : bela);
  await expectText(spectator.getByRole('list', { name: 'Moves' }), /\d-\d: \d+\/\d+/);
  expect(await spectator.locator('[data-movable], [data-controls]').count()).toBe(0);

  await button(bela, 'Concede match').click();
  await button(dialog(bela), 'Concede match').click();
  for (const page of [anna, bela, spectator]) await expectText(main(page), 'Anna wins');
});

test('on one device a play can be undone until confirmed, and a reload changes neither dice nor home side', async () => {
  await anna.goto('/play/');
  await anna.getByRole('radio', { name: 'One device' }).check();
  await button(anna, 'Start the match').click();
  await movable(anna).first().waitFor();
  const start = await position(anna);
  await moveChecker(anna);
  expect(await position(anna)).not.toEqual(start);
  await button(anna, 'Undo').click();
  expect(await position(anna)).toEqual(start);

  await playDice(anna);
  await button(anna, 'Roll').click();
  const latest = anna.locator('[aria-current=step]');
  await expectText(latest, /^Rolls \d-\d$/);
  const roll = await latest.innerText();
  await button(anna, 'Home on the left').click();
  await anna.reload();
  await expectText(latest, roll);
  await button(anna, 'Home on the right').waitFor();
  expect(await anna.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
});

test.each(['backgammon', 'chess', 'draughts'])(
  'the live %s board loads less than 300 kB of compressed script',
  async (kind) => {
    const { id } = await hall.api<Created>('POST', 'matches', {
      kind,
      players: [belaId, await hall.addMember(`Fan of ${kind}`)],
    });
    const page = await hall.visit(`/match/?id=${id}`);
    await page.locator('[data-point], [data-square]').first().waitFor();
    const sizes = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'))
        .map((entry) => (entry as PerformanceResourceTiming).encodedBodySize),
    );
    expect(sizes.length).toBeGreaterThan(0);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
  },
);

test('a player is told what is not theirs, and an open page notices when access is revoked', async () => {
  await bela.goto('/members/');
  await expectText(main(bela), 'This page is for admins');
  await bela.goto('/match/?id=nothing');
  await expectText(main(bela), 'There is nothing at this address');

  await bela.goto('/account/');
  await expectText(bela.getByRole('banner'), 'Connected');
  await hall.api('DELETE', `members/${belaId}/access`);
  await button(bela, 'Sign in').waitFor();
});
