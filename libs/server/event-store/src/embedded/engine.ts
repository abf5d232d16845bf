import { PGlite } from '@electric-sql/pglite';
import { messageOf } from '../operator-error';
import { DurableFS } from './durable-fs';
import { joinBytes, type ThreadData } from './thread-messages';

const SETTINGS = [
  // PGlite's fdatasync does nothing.
  'wal_sync_method=fsync',
  // Every query waits while a checkpoint writes these. The system caches the same files.
  'shared_buffers=16MB',
  // Every query waits while ANALYZE reads its sample.
  'default_statistics_target=10',
];
const NO_FSYNC = '-F';
/** A commit waits while a new WAL segment is filled with zeros, so the segments are small. */
const SMALL_SEGMENTS = '--wal-segsize=2';

export interface Engine {
  execute(query: Uint8Array): Promise<Uint8Array<ArrayBuffer>>;
  close(): Promise<void>;
}

/** When PostgreSQL cannot write its log it aborts. PGlite would swallow that, and run the dead engine for ever. */
function watchForAbort(pglite: PGlite, onAbort: (error: unknown) => never): void {
  const module = pglite.Module;
  const step = module._PostgresMainLoopOnce;
  module._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      const { name, status } = error as { name?: string; status?: number };
      // An ordinary SQL error also leaves by an exception, with another status.
      if (name === 'RuntimeError' || (name === 'ExitStatus' && status === 1)) onAbort(error);
      throw error;
    }
  };
}

/** `stop` must end the thread, since an engine that has failed may write nothing more. */
export async function startEngine({ directory, durable }: ThreadData, stop: (fault: string) => never): Promise<Engine> {
  let lastWords: string | undefined;
  const fail = (error: unknown): never => stop(lastWords ?? messageOf(error));
  const pglite = await PGlite.create({
    fs: new DurableFS(directory),
    initDbStartParams: [SMALL_SEGMENTS],
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => !durable || flag !== NO_FSYNC),
      ...SETTINGS.flatMap((each) => ['-c', each]),
    ],
    onStderr: (line) => {
      lastWords = /(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? lastWords;
      return false;
    },
  }).catch(fail);
  watchForAbort(pglite, fail);
  return {
    async execute(query) {
      const chunks: Uint8Array[] = [];
      // A chunk is a view of PostgreSQL's buffer, which the next one overwrites.
      const onRawData = (chunk: Uint8Array): void => void chunks.push(chunk.slice());
      await pglite.execProtocolRawStream(query, { syncToFs: false, onRawData }).catch(fail);
      return joinBytes(chunks);
    },
    close: () => pglite.close().catch(fail),
  };
}
