import { source, type AxeResults } from 'axe-core';
import type { Page } from 'playwright-core';

const FINISH_TRANSITIONS = `document.getAnimations().forEach((each) => each instanceof CSSTransition && each.finish())`;
/** The only rules whose outcome a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** axe's serious and critical findings on the page as it stands, one line for each element. */
async function seriousFindings(page: Page, runOnly?: string[]): Promise<string[]> {
  // Evaluated rather than added as a script, which the content security policy would block.
  if (!(await page.evaluate(`'axe' in window`))) await page.evaluate(`${source};undefined`);
  const options = JSON.stringify({ resultTypes: ['violations'], runOnly });
  const violations = await page.evaluate<AxeResults['violations']>(
    `axe.run(document, ${options}).then(({ violations }) => violations)`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary = '' }) => `${id}: ${html} ${failureSummary.replace(/\s+/g, ' ')}`),
    );
}

/** The same in light and in dark. The page is left in light. */
export async function seriousFindingsInBothThemes(page: Page): Promise<string[]> {
  const findings: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Contrast is measured wrongly while a colour is still changing.
    await page.evaluate(FINISH_TRANSITIONS);
    const found = await seriousFindings(page, colorScheme === 'dark' ? COLOUR_RULES : undefined);
    findings.push(...found.map((finding) => `${colorScheme}: ${finding}`));
  }
  return findings;
}

/** By how many pixels the page, or the dialog that is open on it, scrolls sideways. */
export async function sidewaysScroll(page: Page): Promise<number> {
  // A phone's browser widens its own viewport to fit what sticks out, so the device's width is the measure.
  const width = page.viewportSize()?.width ?? 0;
  return page.evaluate<number>(`Math.max(
    0,
    document.documentElement.scrollWidth - ${width},
    ...[...document.querySelectorAll('dialog[open]')].map((dialog) => dialog.scrollWidth - dialog.clientWidth),
  )`);
}
