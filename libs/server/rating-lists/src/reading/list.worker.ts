import { parentPort, workerData } from 'node:worker_threads';
import type { ListProgress } from '@scorebook/contracts';
import { buildIndex, type BuiltIndex, type IndexRequest } from './build-index';
import { ListFault, type FaultCode, type FaultParams } from './list-fault';

export type WorkerMessage =
  | { readonly progress: ListProgress }
  | { readonly built: BuiltIndex }
  | { readonly fault: FaultCode; readonly params: FaultParams };

const send = (message: WorkerMessage): void => parentPort?.postMessage(message);
let shown = -1;

buildIndex(workerData as IndexRequest, (stage, share) => {
  const percent = Math.floor(share * 100);
  if (percent !== shown) send({ progress: { stage, percent: (shown = percent) } });
}).then(
  (built) => send({ built }),
  (error: unknown) => {
    if (!(error instanceof ListFault)) throw error;
    send({ fault: error.code, params: error.params });
  },
);
