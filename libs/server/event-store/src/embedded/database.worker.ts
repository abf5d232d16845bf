import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { startEngine } from './engine';
import { SessionQueue } from './session-queue';
import { leavesTransactionOpen, type Reply, type Request, type ThreadData } from './thread-messages';

const data = workerData as ThreadData;
const { port, replies } = data;
const queue = new SessionQueue();

function reply(message: Reply, transferred: ArrayBuffer[] = []): void {
  port.postMessage(message, transferred);
  Atomics.add(replies, 0, 1);
  Atomics.notify(replies, 0);
}

function arrived(): Request | undefined {
  return receiveMessageOnPort(port)?.message as Request | undefined;
}

// In a worker, `process.exit` ends only the thread, and nothing can catch it.
const engine = await startEngine(data, (fault) => {
  reply({ fault });
  process.exit(1);
});

async function close(): Promise<never> {
  await engine.close();
  process.exit(0);
}

/** It awaits nothing but the engine, so no other message is delivered until it returns. */
async function serve(first: Request): Promise<void> {
  for (let request: Request | undefined = first; ; request = arrived()) {
    if (request === 'close') return close();
    if (request) {
      queue.add(request);
      continue;
    }
    const query = queue.takeNext();
    if (!query) return;
    const bytes = await engine.execute(query.bytes);
    queue.owner = leavesTransactionOpen(bytes) ? query.connection : null;
    reply({ connection: query.connection, bytes }, [bytes.buffer]);
  }
}

port.on('message', (request: Request) => void serve(request));
reply('ready');
