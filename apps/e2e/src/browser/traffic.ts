import type { Page } from 'playwright-core';

/** Counts a page's requests to the API, and the bytes of their answers and of its event stream. */
export async function countTraffic(page: Page) {
  const traffic = { requests: [] as string[], bytes: 0, streams: [] as URLSearchParams[] };
  const counted = new Set<string>();
  const session = await page.context().newCDPSession(page);
  session.on('Network.requestWillBeSent', ({ requestId, request }) => {
    const { pathname, search, searchParams } = new URL(request.url);
    if (pathname === '/api/live/changes') traffic.streams.push(searchParams);
    else if (pathname.startsWith('/api/')) {
      counted.add(requestId);
      // A witness asks from the size that it saw last, which its simulation does not know.
      traffic.requests.push(pathname.slice('/api/'.length) + (pathname.endsWith('/growth') ? '' : search));
    }
  });
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (counted.delete(requestId)) traffic.bytes += encodedDataLength;
  });
  session.on('Network.eventSourceMessageReceived', ({ eventName, data }) => {
    if (eventName === 'message') traffic.bytes += Buffer.byteLength(`data: ${data}\n\n`);
  });
  await session.send('Network.enable');
  return traffic;
}
