import type { Client } from './test-club';

export interface StreamMessage {
  event?: string;
  id?: string;
  data?: string;
}

/** Reads server-sent events one at a time. `next` gives null once the server has ended the stream. */
export async function listen(client: Client, query: string, headers: Record<string, string> = {}, route = 'live') {
  const response = await fetch(`${client.url}/api/${route}?${query}`, { headers: { ...client.headers, ...headers } });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let buffer = '';

  async function next(): Promise<StreamMessage | null> {
    while (!buffer.includes('\n\n')) {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (value === undefined) return null;
      buffer += value;
    }
    const [block = ''] = buffer.split('\n\n', 1);
    buffer = buffer.slice(block.length + 2);
    const message = Object.fromEntries(block.split('\n').map((line) => line.split(/: (.*)/, 2)));
    return message.data === undefined ? next() : message;
  }
  return { next, close: () => reader.cancel().catch(() => {}) };
}
