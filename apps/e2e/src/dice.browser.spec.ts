import type { Created, Match, MatchDice } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link, movable, playDice } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { eventually, expectText, main } from './browser/reading';

const hall = openHall();
const pages: Page[] = [];
const players: string[] = [];
let id: string;

const match = () => hall.api<Match>('GET', `matches/${id}`);
const links = async () => (await match()).dice!.links!;
const board = () => `/match/?id=${id}`;

/** Plays on through the pages until this seat has to roll. */
async function untilRollOf(seat: number) {
  for (;;) {
    const { toAct, actions, version, dice } = await match();
    const turn = players.indexOf(toAct!);
    if (dice!.links!.wait) await eventually(async () => expect((await links()).wait).toBeNull());
    else if (actions[0]!.type === 'roll' && turn === seat) return;
    else {
      if (actions[0]!.type === 'roll') await button(pages[turn]!, 'Roll').click();
      else
        await movable(pages[turn]!)
          .first()
          .waitFor()
          .then(() => playDice(pages[turn]!));
      await eventually(async () => expect((await match()).version).toBeGreaterThan(version));
    }
  }
}

/** Presses the button, and gives how Anna and Béla guarded the roll that comes of it. */
async function rollBy(page: Page, name = 'Roll') {
  const { next } = await links();
  await button(page, name).click();
  await eventually(async () => expect((await links()).next).toBe(next + 1));
  return (await links()).latest!.parts.map((part) => (!part ? 'missing' : part.ahead ? 'ahead' : 'given'));
}

beforeAll(async () => {
  players.push(await hall.addMember('Anna'), await hall.addMember('Béla'));
  pages.push(await hall.signIn(players[0]!, PHONE), await hall.signIn(players[1]!));
  const clock = { type: 'delay', seconds: 3600 };
  ({ id } = await hall.api<Created>('POST', 'matches', { kind: 'backgammon', length: 5, players, clock }));
});

test('both browsers guard every roll by themselves, also with a second tab open', async () => {
  for (const page of pages) {
    await page.goto(board());
    await button(page, 'I’m ready').click();
  }
  await eventually(async () => expect((await match()).phase).toBe('play'));
  await untilRollOf(0);
  const tab = await pages[1]!.context().newPage();
  await tab.goto(board());
  await tab.locator('[data-point]').first().waitFor();
  expect(await rollBy(pages[0]!)).toEqual(['given', 'given']);
  await untilRollOf(1);
  expect(await rollBy(tab)).toEqual(['given', 'given']);
  await tab.close();
  const { chains, rolls } = await hall.api<MatchDice>('GET', `matches/${id}/dice`);
  expect(chains).toHaveLength(2);
  expect(rolls.flatMap(({ made }) => made!.parts.map((part) => part?.ahead))).toEqual(
    rolls.flatMap(() => [false, false]),
  );
});

test('a page that is left gives its link ahead, and goes on with the same chain', async () => {
  await untilRollOf(0);
  await button(pages[0]!, 'Roll').waitFor();
  await expectText(main(pages[1]!), /Anna.*roll/);
  await pages[1]!.goto('about:blank');
  await eventually(async () => expect((await links()).held[1]).not.toBeNull());
  expect(await rollBy(pages[0]!)).toEqual(['given', 'ahead']);
  await pages[1]!.goto(board());
  await untilRollOf(1);
  expect(await rollBy(pages[1]!)).toEqual(['given', 'given']);
  expect((await hall.api<MatchDice>('GET', `matches/${id}/dice`)).chains).toHaveLength(2);
});

test('the roller may go on without a link that is lost, and its sender is told', async () => {
  const [anna, bela] = pages as [Page, Page];
  await untilRollOf(0);
  await bela.route('**/actions', (route) => route.fulfill({ json: { id, version: 0 } }));
  await button(anna, 'Roll').click();
  await expectText(main(anna), /Waiting for Béla’s device.*No clock is running/);
  expect((await match()).clock!.running).toBeNull();
  await bela.unroute('**/actions');
  expect(await rollBy(anna, 'Roll without it')).toEqual(['given', 'missing']);
  await expectText(main(bela), 'the dice were rolled without it');
  await button(bela, 'Dismiss').click();
  await untilRollOf(1);
  expect(await rollBy(bela)).toEqual(['given', 'given']);
});

test('another device takes over with a new chain, and the first says so', async () => {
  await untilRollOf(1);
  const [first, before] = [pages[1]!, (await links()).chains[1]!.commitment];
  pages[1] = await hall.signIn(players[1]!, PHONE);
  await pages[1].goto(board());
  await eventually(async () => expect((await links()).chains[1]!.commitment).not.toBe(before));
  expect(await rollBy(pages[1])).toEqual(['given', 'given']);
  await first.goto(`/dice/?id=${id}`);
  await expectText(main(first), /sent its part of roll \d+.*Another device took over/);
});

test('the dice page says how each roll was protected', async () => {
  const anna = pages[0]!;
  const { version } = await match();
  await hall.api('POST', `matches/${id}/actions`, { player: players[1], version, action: { type: 'concede' } });
  await link(anna, 'Check the dice').click();
  await expectText(main(anna), /each agrees.*The record agrees with the parts that this browser gave/);
  await expectText(main(anna), /Protected by both.*Béla gave their part ahead.*Without the part of Béla/);
  expect([await seriousFindingsInBothThemes(anna), await sidewaysScroll(anna)]).toEqual([[], 0]);
});
