import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';

export interface Printout {
  /** Such as "A4" or "letter". */
  paper: string;
  landscape: boolean;
  /** Each page's text, line by line as it is laid out, with runs of spaces closed up. */
  pages: string[];
}

/** Prints what the page previews, and reads the PDF back with poppler. */
export async function printOut(page: Page): Promise<Printout> {
  await page.getByRole('region').first().waitFor();
  await page.evaluate('document.fonts.ready');
  const input = await page.pdf({ preferCSSPageSize: true });
  const poppler = (tool: string, ...args: string[]): string => execFileSync(tool, args, { input, encoding: 'utf8' });
  const [, width, height, paper = ''] =
    /Page size: +([\d.]+) x ([\d.]+) pts \((\w+)\)/.exec(poppler('pdfinfo', '-')) ?? [];
  const pages = poppler('pdftotext', '-layout', '-', '-')
    .replace(/[^\S\n\f]+/g, ' ')
    .split('\f')
    .slice(0, -1);
  return { paper, landscape: Number(width) > Number(height), pages };
}
