import type { Page } from 'playwright-core';
import type { Driver } from './driver';

export function driverOf(page: Page): Driver {
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.locator(`xpath=${xpath}`).first().click(),
    screenshot: () => page.screenshot(),
    close: () => page.context().close(),
  };
}
