import type { Page } from 'playwright-core';

const MOST_STOPS = 80;

/** Notes each element that gets the focus, and whether that shows on it or on what frames it. Answers the number of stops. */
const WATCH = `(() => {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const controls = [...scope.querySelectorAll('a[href], button, input, select, textarea, summary, [tabindex]')]
    .filter((control) => shown(control) && !control.matches(':disabled'));
  const ringed = (element) => element && getComputedStyle(element).outlineStyle !== 'none';
  const walk = (window.keyboardWalk = { scope, controls, reached: new Set([document.activeElement]), unmarked: new Set(), end: new AbortController() });
  scope.addEventListener('focusin', ({ target }) => {
    walk.reached.add(target);
    const marked = [target, target.parentElement, target.closest('label'), ...target.querySelectorAll('*')].some(ringed)
      || getComputedStyle(target, '::after').outlineStyle !== 'none';
    if (!marked && controls.includes(target) && target.matches(':focus-visible')) walk.unmarked.add(target);
  }, { signal: walk.end.signal });
  // A date is entered in three parts, and has a button.
  return controls.reduce((stops, control) => stops + (control.tabIndex < 0 ? 0 : /date|time/.test(control.type) ? 4 : 1), 1);
})()`;

const report = (whole: boolean): string => `(() => {
  const { scope, controls, reached, unmarked, end } = window.keyboardWalk;
  end.abort();
  const html = (element) => element.outerHTML.slice(0, 160);
  // Within a group of radio buttons, or on a board, the arrow keys lead on.
  const byArrows = (control) => control.tabIndex < 0 || (control.type === 'radio' && [...reached].some(({ name }) => name === control.name));
  const focusable = 'a[href], button, input, select, summary, label, [tabindex]';
  const mouseOnly = [...scope.querySelectorAll(':not([data-tap-shield])')].filter((element) =>
    !element.closest(focusable) && !element.querySelector(focusable) && element.checkVisibility()
    && getComputedStyle(element).cursor === 'pointer' && getComputedStyle(element.parentElement).cursor !== 'pointer');
  const missed = controls.filter((control) => ${whole} && control.isConnected && !reached.has(control) && !byArrows(control));
  return [
    ...[...missed, ...mouseOnly].map((control) => 'not reached by Tab: ' + html(control)),
    ...[...unmarked].map((control) => 'focus does not show: ' + html(control)),
  ];
})()`;

/** Tabs once round the page, or round the dialog that is open on it. A long list is followed only so far. */
export async function keyboardFindings(page: Page): Promise<string[]> {
  const stops = await page.evaluate<number>(WATCH);
  // As if the key were held down, since waiting for each press takes a frame.
  await Promise.all(Array.from({ length: Math.min(stops, MOST_STOPS) + 1 }, () => page.keyboard.down('Tab')));
  await page.keyboard.up('Tab');
  return page.evaluate<string[]>(report(stops <= MOST_STOPS));
}
