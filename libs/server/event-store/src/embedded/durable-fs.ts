import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncDescriptor } from './disk-sync';

interface EmscriptenModule {
  readonly NODEFS: { readonly stream_ops: object; tryFSOperation(operation: () => void): void };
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
