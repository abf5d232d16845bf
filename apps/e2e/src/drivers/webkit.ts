import { once } from 'node:events';
import { begin, end, freePort, onceUp, PHONE_WINDOW, type Driver } from './driver';

/** WebKitGTK's own small browser, by WebDriver. It cannot run without a display. */
export async function startWebKit(home: string): Promise<Driver> {
  const display = await begin('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout!, 'data');
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${String(number).trim()}`,
    LANG: 'C.UTF-8',
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  let driver: typeof display | undefined;
  async function close(): Promise<void> {
    if (driver) await end(driver);
    await end(display, 'SIGTERM');
  }

  async function send<Value>(path: string, body?: object): Promise<Value> {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    driver = await begin('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env });
    await onceUp(driver, () => send('status'));
    const session = `session/${(await send<{ sessionId: string }>('session', { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, PHONE_WINDOW);
    return {
      open: (url) => send(`${session}/url`, { url }),
      evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      async click(value) {
        const [id] = Object.values(await send<object>(`${session}/element`, { using: 'xpath', value }));
        await send(`${session}/element/${id}/click`, {});
      },
      screenshot: async () => Buffer.from(await send<string>(`${session}/screenshot`), 'base64'),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
