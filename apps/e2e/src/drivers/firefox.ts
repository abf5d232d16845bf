import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { begin, end, freePort, onceUp, PHONE_WINDOW, type Driver } from './driver';

/** Each is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket: Socket): AsyncGenerator<unknown[]> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const colon = bytes.indexOf(':');
    const after = colon + 1 + Number(bytes.subarray(0, colon));
    if (colon < 0 || bytes.length < after) continue;
    yield JSON.parse(bytes.subarray(colon + 1, after).toString());
    bytes = bytes.subarray(after);
  }
}

/** Firefox by its own protocol, Marionette, since Debian has no geckodriver. It takes one command at a time. */
export async function startFirefox(profile: string): Promise<Driver> {
  const port = await freePort();
  const preferences = { 'marionette.port': port, 'network.proxy.type': 0, 'network.dns.disabled': true };
  writeFileSync(
    join(profile, 'user.js'),
    Object.entries(preferences)
      .map(([name, value]) => `user_pref("${name}", ${value});\n`)
      .join(''),
  );
  const firefox = await begin(
    process.env.FIREFOX_PATH ?? 'firefox-esr',
    ['--headless', '--marionette', '--no-remote', '--profile', profile],
    {
      env: { PATH: process.env.PATH, HOME: profile, LANG: 'C.UTF-8' },
    },
  );
  const socket = await onceUp(firefox, async () => {
    const attempt = connect(port, '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  });
  const messages = messagesOf(socket);
  async function close(): Promise<void> {
    socket.destroy();
    await end(firefox);
  }

  async function send<Value>(command: string, parameters: object): Promise<Value> {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${message}: ${error.message}`);
    return result?.value;
  }

  try {
    // Its greeting.
    await messages.next();
    await send('NewSession', {});
    await send('SetWindowRect', PHONE_WINDOW);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    open: (url) => send('Navigate', { url }),
    evaluate: (expression) => send('ExecuteScript', { script: `return ${expression}`, args: [] }),
    async click(value) {
      const [id] = Object.values(await send<object>('FindElement', { using: 'xpath', value }));
      await send('ElementClick', { id });
    },
    screenshot: async () => Buffer.from(await send<string>('TakeScreenshot', { full: false }), 'base64'),
    close,
  };
}
