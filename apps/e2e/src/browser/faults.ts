import type { BrowserContext } from 'playwright-core';

/** Chromium logs every refused request. A refusal by the API is an answer, which the tests read on the screen. */
function isRefusal(text: string, url: string): boolean {
  return /status of 4\d\d/.test(text) && new URL(url).pathname.startsWith('/api/');
}

/** Reports console errors, uncaught exceptions, breaches of the content security policy and outside requests. */
export async function watchForFaults(
  context: BrowserContext,
  origin: string,
  report: (fault: string) => void,
): Promise<void> {
  context.on('console', (message) => {
    const { url } = message.location();
    if (message.type() === 'error' && !isRefusal(message.text(), url)) report(`${message.text()} (${url})`);
  });
  context.on('weberror', (error) => report(`Uncaught: ${error.error().stack}`));
  context.on('request', (request) => {
    // Only a test can lead from the club to the disk.
    const inside = [`${origin}/`, 'data:', ...(origin.startsWith('http') ? ['file:'] : [])];
    if (!inside.some((start) => request.url().startsWith(start))) report(`Outside request: ${request.url()}`);
  });
  await context.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => console.error('CSP: ' + event.violatedDirective + ' ' + event.blockedURI))`,
  );
}
