import type { Page } from 'playwright-core';
import { eventually } from './reading';

export const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);
export const moveList = (page: Page) => page.getByRole('list', { name: 'Moves' });
export const clockOf = (page: Page, name: string) => page.getByRole('timer', { name: `Clock of ${name}` });

/** Waits until a screen reader would hear this on the square. */
export function expectOn(page: Page, name: string, content: string): Promise<void> {
  return eventually(async () => expect(await square(page, name).getAttribute('aria-label')).toContain(content));
}

/** Waits for the turn, and taps a piece and then each square of its way. */
export async function tapMove(page: Page, from: string, ...way: string[]): Promise<void> {
  await square(page, from).and(page.locator('[data-movable]')).click();
  for (const name of way) await square(page, name).and(page.locator('[data-target]')).click();
}

export async function typeMove(page: Page, move: string): Promise<void> {
  await page.locator('[data-movable]').first().waitFor();
  await page.getByLabel('Type a move').fill(move);
  await page.getByLabel('Type a move').press('Enter');
}

export async function secondsOf(page: Page, name: string): Promise<number> {
  const [minutes, seconds] = (await clockOf(page, name).innerText()).trim().split(':').map(Number);
  return minutes! * 60 + seconds!;
}
