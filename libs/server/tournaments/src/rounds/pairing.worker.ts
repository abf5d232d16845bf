import { parentPort, workerData } from 'node:worker_threads';
import { pairRound, type PairingRequest } from '@scorebook/competition';

parentPort?.postMessage(pairRound(workerData as PairingRequest));
