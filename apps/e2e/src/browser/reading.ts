import type { Locator, Page } from 'playwright-core';

const PATIENCE_MS = 15_000;

/** Repeats a check until it passes, for what arrives by itself a moment later. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** Waits until the element shows this text. Line breaks count as spaces. */
export function expectText(element: Locator, text: string | RegExp): Promise<void> {
  return eventually(async () => expect((await element.innerText()).replace(/\s+/g, ' ')).toMatch(text));
}

export function expectRows(table: Locator, rows: (string | number)[][]): Promise<void> {
  return eventually(async () => {
    const shown = await table.locator('tbody tr').allInnerTexts();
    expect(shown.map((row) => row.trim().split(/\s*\t\s*/))).toEqual(rows.map((row) => row.map(String)));
  });
}

export const main = (page: Page) => page.getByRole('main');
export const dialog = (page: Page) => page.getByRole('dialog').last();
export const fixture = (page: Page, first: string, second: string) =>
  page.getByRole('article', { name: `${first} vs ${second}` });
