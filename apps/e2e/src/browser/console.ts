import type { Locator, Page } from 'playwright-core';
import { button, link } from './board';
import { dialog } from './reading';

export const nextStep = (page: Page) => page.getByRole('region', { name: 'Next step' });
export const boards = (page: Page) => page.locator('[data-board]');
export const choose = (scope: Page | Locator, name: string) => scope.getByRole('radio', { name, exact: true }).check();

interface SetUp {
  preset: RegExp;
  name: string;
  game: string;
  /** Fills in whatever else the event needs. */
  more?: () => Promise<void>;
}

/** Enters the players through the set-up form, and returns the id of the draft. */
export async function setUp(page: Page, players: readonly string[], { preset, name, game, more }: SetUp) {
  await page.goto('/tournaments/new/');
  await choose(page, game);
  await button(page, 'More kinds').click();
  await page.getByRole('radio', { name: preset }).check();
  await page.getByLabel('Tournament name').fill(name);
  for (const player of players) await page.getByRole('checkbox', { name: player, exact: true }).check();
  await more?.();
  await button(page, 'Save the draft').click();
  await page.waitForURL(/\/tournament\/\?id=/);
  return new URL(page.url()).searchParams.get('id')!;
}

export async function startSwiss(page: Page, players: readonly string[], preset: RegExp, name: string) {
  const id = await setUp(page, players, {
    preset,
    name,
    game: 'Chess',
    more: () => page.getByRole('radio', { name: /^Seeded/ }).check(),
  });
  await link(page, 'Start in the console').click();
  return id;
}

export async function pairAndPublish(page: Page, round: number): Promise<void> {
  await button(page, `Pair round ${round}`).click();
  await button(page, `Publish round ${round}`).click();
  await page.getByRole('heading', { name: `Round ${round}`, exact: true }).waitFor();
}

/** Gives the reason that the open dialog asks for, and confirms. */
export async function rule(page: Page, reason: string, submit: string): Promise<void> {
  await dialog(page).getByLabel('Reason').fill(reason);
  await button(dialog(page), submit).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Each board as a screen reader hears it: "Anna vs Béla: Anna won". */
export function boardLabels(page: Page): Promise<string[]> {
  return boards(page).evaluateAll((all) => all.map((board) => board.getAttribute('aria-description') ?? ''));
}

export function playersOf(label: string): [string, string] {
  const [, first = '', second = ''] = /^(.+) vs (.+):/.exec(label) ?? [];
  return [first, second];
}
