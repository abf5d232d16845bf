import { createWriteStream } from 'node:fs';
import { mkdtemp, open, readdir, rm, stat } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Worker } from 'node:worker_threads';
import { Injectable } from '@nestjs/common';
import type { FideList, ListProgress, RatingListUpload } from '@scorebook/contracts';
import { ClubConfig, DAY_MS } from '@scorebook/server-kernel';
import { FILES, type BuiltIndex, type IndexRequest } from '../reading/build-index';
import { MOST } from '../reading/list-fault';
import type { WorkerMessage } from '../reading/list.worker';
import { listRefusal } from '../refusals';
import { ListShelf } from './list-shelf';

const FOLDER = 'scorebook-list-';
const RENEW_MS = 1000;
/** An upload that sends nothing for this long would keep every other from loading. */
const SILENCE_MS = 60_000;
/** Few enough that a move never waits long behind them. */
const BLOCKS_AT_ONCE = 16;
/** Without limits the thread's garbage alone would grow past what a small laptop can spare. */
const THREAD_MEMORY = { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 16 };

type Report = (progress: ListProgress) => void;

async function receive(upload: IncomingMessage, path: string, report: Report): Promise<void> {
  const stated = Number(upload.headers['content-length']) || Infinity;
  async function* counted(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of chunks) {
      if ((size += chunk.length) > MOST.megabytes * 2 ** 20) throw listRefusal('list-too-large', MOST);
      report({ stage: 'receiving', percent: Math.floor((100 * size) / stated) });
      silence.refresh();
      yield chunk;
    }
  }
  const silence = setTimeout(() => upload.destroy(), SILENCE_MS);
  await pipeline(counted(upload), createWriteStream(path))
    .catch((error: unknown) =>
      Promise.reject(upload.readableAborted && !isDiskFull(error) ? listRefusal('list-interrupted') : error),
    )
    .finally(() => clearTimeout(silence));
}

function isDiskFull(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOSPC';
}

/** A process that was killed while it loaded leaves its folder behind. */
async function clearAbandoned(): Promise<void> {
  for (const name of (await readdir(tmpdir())).filter((each) => each.startsWith(FOLDER))) {
    const path = join(tmpdir(), name);
    if (Date.now() - (await stat(path)).mtimeMs > DAY_MS) await rm(path, { recursive: true, force: true });
  }
}

/** The file is checked whole, on a thread, before any of it is stored. */
@Injectable()
export class ListLoader {
  constructor(
    private readonly config: ClubConfig,
    private readonly shelf: ListShelf,
  ) {}

  async load(upload: IncomingMessage, request: RatingListUpload): Promise<FideList> {
    if (Number(upload.headers['content-length']) > MOST.megabytes * 2 ** 20) throw listRefusal('list-too-large', MOST);
    const id = await this.shelf.begin(request.filename);
    let progress: ListProgress = { stage: 'receiving', percent: 0 };
    const report: Report = (latest) => (progress = latest);
    // If this fails for long the list counts as abandoned, and is not put in force.
    const renewal = setInterval(() => this.shelf.renew(id, progress).catch(() => {}), RENEW_MS);
    let folder: string | undefined;
    try {
      // Another user's folder cannot be removed, and is no reason to refuse this list.
      await clearAbandoned().catch(() => {});
      folder = await mkdtemp(join(tmpdir(), FOLDER));
      await receive(upload, join(folder, FILES.upload), report);
      const built = await this.onThread({ ...request, folder }, report);
      await this.store(id, folder, built, report);
      return await this.shelf.putInForce(id, built);
    } catch (error) {
      throw isDiskFull(error) ? listRefusal('list-no-room', { folder: tmpdir() }) : error;
    } finally {
      clearInterval(renewal);
      await this.shelf.end(id);
      if (folder) await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  private onThread(request: IndexRequest, report: Report): Promise<BuiltIndex> {
    const { listWorker } = this.config;
    if (!listWorker) throw new Error('This process was started without a worker for rating lists');
    const worker = new Worker(listWorker, { workerData: request, resourceLimits: THREAD_MEMORY });
    return new Promise<BuiltIndex>((resolve, reject) => {
      worker.on('error', reject).on('message', (message: WorkerMessage) => {
        if ('progress' in message) report(message.progress);
        else if ('built' in message) resolve(message.built);
        else reject(listRefusal(message.fault, message.params));
      });
      // A list that is still being read must not hold up a shutdown.
      worker.unref();
    }).finally(() => worker.terminate());
  }

  private async store(list: string, folder: string, { blocks }: BuiltIndex, report: Report): Promise<void> {
    const file = await open(join(folder, FILES.blocks));
    try {
      for (let at = 0; at < blocks.length; at += BLOCKS_AT_ONCE) {
        const rows = blocks.slice(at, at + BLOCKS_AT_ONCE).map(async ({ first, last, offset, length }) => {
          const { buffer } = await file.read(Buffer.allocUnsafe(length), 0, length, offset);
          return { list, firstLine: first, lastLine: last, packed: buffer };
        });
        await this.shelf.addBlocks(await Promise.all(rows));
        report({ stage: 'storing', percent: Math.floor((100 * at) / blocks.length) });
      }
    } finally {
      await file.close();
    }
  }
}
