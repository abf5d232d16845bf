import type { Page } from 'playwright-core';
import { button } from './browser/board';
import { boardLabels, boards, choose, nextStep, pairAndPublish, playersOf, rule, startSwiss } from './browser/console';
import { openHall } from './browser/hall';
import { dialog, eventually, expectText, main } from './browser/reading';

const NAMES = ['Anna', 'Béla', 'Cora', 'Dani', 'Emil', 'Flóra', 'Gábor', 'Hugo', 'Irén', 'Jakab'];
const hall = openHall();
let olga: Page, reader: Page;

beforeAll(async () => {
  for (const name of NAMES) await hall.addMember(name);
  olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  reader = await hall.visit('/');
});

/** Every number of the public standings, by player. */
async function standings(id: string, moment = ''): Promise<Record<string, string[]>> {
  await reader.goto(`/tournament/?id=${id}&tab=standings${moment}`);
  const rows = reader.getByRole('table').locator('tbody tr');
  await rows.first().waitFor();
  const cells = (await rows.allInnerTexts()).map((row) => row.trim().split(/\s*\t\s*/));
  return Object.fromEntries(cells.map(([rank = '', name = '', ...numbers]) => [name, [...numbers, rank]]));
}

async function ratings(): Promise<string> {
  await reader.goto('/table/');
  return reader.getByRole('table').innerText();
}

const pointsIn = (table: Record<string, string[]>, name: string) => Number(table[name]![0]!.replace('½', '.5'));

async function boardsOfRound(round: number): Promise<string[]> {
  await choose(olga, String(round));
  await olga.getByRole('heading', { name: `Round ${round}`, exact: true }).waitFor();
  return boardLabels(olga);
}

describe.each([
  { rules: 'club', preset: /^Club-night Swiss/, counts: true },
  { rules: 'FIDE', preset: /^FIDE-style Swiss/, counts: false },
])('a wrong result under $rules rules', ({ rules, preset, counts }) => {
  // Each test goes on from the one before.
  let id: string, white: string, black: string;
  let before: Record<string, string[]>, laterRounds: string[][], ratingsBefore: string;

  test('three rounds are typed in without a pause, and each key lands on its board', async () => {
    id = await startSwiss(olga, NAMES, preset, `Open under ${rules} rules`);
    for (const round of [1, 2, 3]) {
      await pairAndPublish(olga, round);
      const pairs = (await boardLabels(olga)).map(playersOf);
      // The second key is a slip, which the third takes back.
      await olga.keyboard.type('11u0=51');
      await expectText(nextStep(olga), `Ready for round ${round + 1}`);
      await olga.locator('[data-unsaved=true]').first().waitFor({ state: 'detached' });
      const outcomes = [`${pairs[0]![0]} won`, `${pairs[1]![1]} won`, 'Draw', 'Draw', `${pairs[4]![0]} won`];
      expect(await boardLabels(olga)).toEqual(pairs.map((pair, board) => `${pair.join(' vs ')}: ${outcomes[board]}`));
    }
    await pairAndPublish(olga, 4);
    laterRounds = [await boardsOfRound(4), await boardsOfRound(3)];
    before = await standings(id);
    ratingsBefore = await ratings();
    const items = [1, 2, 3, 4, 5].map((place) => ({
      label: `Prize ${place}`,
      value: null,
      rule: { type: 'place', place },
    }));
    await hall.api('PUT', `tournaments/${id}/prizes`, { items });
  });

  test('in round 4 the arbiter previews the correction of round 2, and gives a reason', async () => {
    [white, black] = playersOf((await boardsOfRound(2))[0]!);
    await button(olga, `Open ${white} vs ${black}`).click();
    await choose(dialog(olga), black);
    const preview = olga.getByRole('region', { name: 'What this changes' });
    if (counts) await expectText(preview, new RegExp(`Place Points Buchholz cut 1.*${black} .*\\d½? → \\d`));
    else await expectText(preview, 'For the rating report only');
    await expectText(preview, new RegExp(`Rating change from this match.*${black} −\\d+ → \\+\\d+`));
    if (counts) await expectText(preview, /Prizes Prize \d.*→/);
    else expect(await preview.innerText()).not.toContain('Prizes');
    await rule(olga, 'The slip was reversed', `Record: ${black} won`);
    await expectText(main(olga), counts ? 'Corrected' : `For the rating report only: ${black} won`);

    const after = await standings(id);
    const gains = [white, black].map((name) => pointsIn(after, name) - pointsIn(before, name));
    expect(gains).toEqual(counts ? [-1, 1] : [0, 0]);
    expect(await ratings()).not.toBe(ratingsBefore);
    expect([await boardsOfRound(4), await boardsOfRound(3)]).toEqual(laterRounds);
  });

  test('the table after round 2 can be seen as published and as corrected', async () => {
    const published = await standings(id, '&after=2&as=published');
    const corrected = await standings(id, '&after=2&as=corrected');
    expect(pointsIn(published, white)).toBe(2);
    expect(pointsIn(corrected, white)).toBe(counts ? 1 : 2);
  });

  test('undoing it restores every number, and the history keeps both entries', async () => {
    await boardsOfRound(2);
    await boards(olga).first().click();
    await olga.keyboard.press('u');
    await rule(olga, 'They misremembered', 'Undo the correction');
    expect(await standings(id)).toEqual(before);
    expect(await ratings()).toBe(ratingsBefore);

    await choose(olga, 'History');
    await olga.getByLabel('Board').selectOption({ label: 'Round 2, board 1' });
    await expectText(
      main(olga),
      new RegExp(`again: ${white} won.*They misremembered.*corrected to: ${black} won.*The slip was reversed.*Olga`),
    );
    await olga.getByRole('link', { name: 'Standings then' }).nth(1).click();
    await expectText(main(olga), 'Just after');
  });
});

describe('an evening that does not go to plan', () => {
  test('of two arbiters on one board, the second is told, and nothing is overwritten', async () => {
    await startSwiss(olga, NAMES.slice(0, 7), /^Club-night Swiss/, 'Blitz');
    await pairAndPublish(olga, 1);
    const [white, black] = playersOf((await boardLabels(olga))[0]!);
    const peter = await hall.signIn(await hall.addMember('Péter', 'arbiter'));
    // Péter's entry is held on its way until Olga's has been saved. A route is only sure from the next page load.
    await peter.route('**/result', async (route) => {
      await olga.keyboard.press('1');
      await expectText(nextStep(olga), '2 results missing');
      await route.continue();
    });
    await peter.goto(olga.url());
    await boards(peter).first().waitFor();
    await peter.keyboard.press('0');
    await expectText(
      main(peter).getByRole('alert'),
      `Not saved for ${white} vs ${black}: ${black} won Someone else changed this board first. It now reads: ${white} won.`,
    );
    expect((await boardLabels(peter))[0]).toBe(`${white} vs ${black}: ${white} won`);
    await peter.context().close();
  });

  test('a late-comer is paired with the holder of the bye, and no other board changes', async () => {
    const published = await boardLabels(olga);
    await button(olga, 'Late entry').click();
    await olga.keyboard.type('iren');
    await expectText(dialog(olga), /Irén.*Pair now with Gábor/);
    await olga.keyboard.press('Enter');
    await olga.getByRole('dialog').waitFor({ state: 'detached' });
    await eventually(async () =>
      expect(await boardLabels(olga)).toEqual([...published, 'Gábor vs Irén: No result yet']),
    );
  });

  test('results typed while the server is down are saved when it is back', async () => {
    await hall.outage(async () => {
      await olga.keyboard.type('111');
      await expectText(main(olga), '3 entries are waiting');
    });
    await expectText(nextStep(olga), 'Ready for round 2');
  });

  test('a swap that breaks a rule is named, can be taken back, and needs a reason', async () => {
    await button(olga, 'Pair round 2').click();
    const firstBoard = olga.getByRole('listitem', { name: 'Board 1' });
    await button(firstBoard, 'Why this pairing?').click();
    await expectText(firstBoard, 'Both players are in the score group on 1');

    async function makeRematch() {
      const annasBoard = olga.getByRole('listitem').filter({ has: button(olga, 'Anna') });
      await annasBoard.locator('[aria-pressed]:not([aria-label=Anna])').click();
      await button(olga, 'Dani').click();
      await expectText(main(olga), /Rematch: (Anna and Dani|Dani and Anna) have played each other already/);
    }
    await makeRematch();
    await button(olga, 'Go back to the computed draw').click();
    await olga.getByText('Rematch').first().waitFor({ state: 'detached' });

    await makeRematch();
    await button(olga, 'Publish round 2').click();
    await expectText(dialog(olga), /against the rules.*Rematch/);
    await rule(olga, 'Both asked for a return game', 'Publish round 2');
    await expectText(nextStep(olga), 'Round 2: 4 results missing');
  });
});
