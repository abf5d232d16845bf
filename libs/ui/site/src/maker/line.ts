import type { MakerCall, MakerReply, SiteFile } from '@scorebook/contracts';

/** Only a name, since no request leaves the thread. */
const ORIGIN = 'http://club.invalid';

export type Put = (path: string, content: string | SiteFile['bytes']) => Promise<void>;

/**
 * Makes this thread a visitor's browser: the screens' own client then reads the API through the server that started
 * the thread. Gives the way to hand a file back.
 */
export function openLine(port: MessagePort): Put {
  const waiting = new Map<number, (reply: MakerReply) => void>();
  let calls = 0;
  port.onmessage = ({ data }: MessageEvent<MakerReply>) => {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  const call = (content: { address: string } | { file: SiteFile }, moved: ArrayBuffer[] = []): Promise<MakerReply> =>
    new Promise((resolve) => {
      const message: MakerCall = { id: ++calls, ...content };
      waiting.set(message.id, resolve);
      port.postMessage(message, moved);
    });

  Object.assign(globalThis, {
    location: new URL(ORIGIN),
    async fetch({ url }: Request): Promise<Response> {
      const { answer } = await call({ address: url.slice(ORIGIN.length) });
      return new Response(answer?.bytes, { status: answer?.status });
    },
  });
  return async (path, content) => {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    await call({ file: { path, bytes } }, [bytes.buffer]);
  };
}
