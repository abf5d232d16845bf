import fs from 'node:fs';
import { join } from 'node:path';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface EmscriptenModule {
  readonly NODEFS: { readonly stream_ops: object; tryFSOperation(operation: () => void): void };
}

/** Windows refuses to sync a directory, and does not need it. */
const SYNCS_DIRECTORIES = process.platform !== 'win32';

function syncDescriptor(descriptor: number): void {
  if (SYNCS_DIRECTORIES || !fs.fstatSync(descriptor).isDirectory()) fs.fsyncSync(descriptor);
}

/** PGlite's file layer has no fsync, so as shipped a power cut could lose acknowledged commits. This adds it. */
export class DurableFS extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const initialised = await super.init(...parameters);
    const addFsync = (module: unknown): void => {
      const { NODEFS } = module as EmscriptenModule;
      Object.assign(NODEFS.stream_ops, {
        fsync(stream: { nfd: number }): number {
          NODEFS.tryFSOperation(() => syncDescriptor(stream.nfd));
          return 0;
        },
      });
    };
    initialised.emscriptenOpts.preRun = [...(initialised.emscriptenOpts.preRun ?? []), addFsync];
    return initialised;
  }
}

export function syncPath(path: string): void {
  if (!SYNCS_DIRECTORIES && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, SYNCS_DIRECTORIES ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function syncTree(directory: string): void {
  for (const entry of fs.readdirSync(directory, { recursive: true, encoding: 'utf8' }))
    syncPath(join(directory, entry));
  syncPath(directory);
}
