import type { Locator, Page } from 'playwright-core';

export function button(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export function link(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('link', { name, exact: true });
}

export const movable = (page: Page) => page.locator('[data-movable]');

/** Every point with its checkers, as a screen reader hears them. */
export async function position(page: Page): Promise<string[]> {
  await page.locator('[data-point]').first().waitFor();
  return page
    .locator('[data-point]')
    .evaluateAll((points) => points.map((point) => point.getAttribute('aria-label') ?? ''));
}

/** Taps the hindmost checker and then its farthest target, which ends a game soonest. */
export async function moveChecker(page: Page): Promise<void> {
  await movable(page).first().click();
  await page.locator('[data-target]').last().click();
}

export async function playDice(page: Page): Promise<void> {
  while ((await movable(page).count()) > 0) await moveChecker(page);
  await button(page, 'Confirm').click();
}

async function offered(page: Page): Promise<string[]> {
  const controls = page.locator('[data-controls] > button:enabled');
  return [...(await controls.allTextContents()), ...((await movable(page).count()) > 0 ? ['move'] : [])];
}

/** Makes the next decision of whichever player has one, doubling and taking at every chance. Returns what was done. */
export async function takeTurn(players: readonly Page[]): Promise<string | null> {
  for (const page of players) {
    const choices = await offered(page);
    const choice = ['Take', 'Double', 'Roll', 'move', 'Confirm'].find((name) => choices.includes(name));
    if (!choice) continue;
    const answered = page.waitForResponse((response) => response.url().endsWith('/actions'));
    await (choice === 'move' || choice === 'Confirm' ? playDice(page) : button(page, choice).click());
    const response = await answered;
    expect(response.ok() || (await response.text())).toBe(true);
    await page
      .locator('[data-controls] > button:enabled', { hasText: choice === 'move' ? 'Confirm' : choice })
      .waitFor({ state: 'hidden' });
    return choice;
  }
  return null;
}
