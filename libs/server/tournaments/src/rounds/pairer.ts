import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Injectable } from '@nestjs/common';
import type { Pairing, PairingOutcome, PairingRequest } from '@scorebook/competition';
import { catalogue } from '@scorebook/messages';
import { ClubConfig } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import type { English } from '../messages';
import { tournamentRefusal } from '../refusals';

const PATIENCE_MS = 10 * 60 * 1000;
const NAMED_PLAYERS = 8;

const deadEnd = catalogue<English, 'dead-ends'>('dead-ends');

/** Pairs on a thread of its own, since a large round takes long enough to stall every live game. */
@Injectable()
export class Pairer {
  constructor(
    private readonly config: ClubConfig,
    private readonly people: People,
  ) {}

  async pair(request: PairingRequest): Promise<Pairing> {
    const { pairingWorker } = this.config;
    if (!pairingWorker) throw new Error('This process was started without a pairing worker');
    const worker = new Worker(pairingWorker, { workerData: request });
    // A round that is still being paired must not hold up a shutdown.
    worker.unref();
    const answer = once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
    const [outcome] = (await answer.finally(() => worker.terminate())) as [PairingOutcome];
    if ('pairing' in outcome) return outcome.pairing;

    const { cause, players } = outcome.deadEnd;
    const names = players.slice(0, NAMED_PLAYERS).map(await this.people.lookUp(players));
    const named = [...names.map(({ name }) => name ?? '?'), ...(players.length > NAMED_PLAYERS ? ['…'] : [])].join(
      '; ',
    );
    throw tournamentRefusal('no-legal-pairing', { cause, why: deadEnd(cause), players: named });
  }
}
