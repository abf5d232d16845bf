import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Injectable } from '@nestjs/common';
import type { Pairing, PairingOutcome, PairingRequest } from '@scorebook/competition';
import { ownPairing, pairingRequest, type TournamentState } from '@scorebook/domain';
import { RefusalError } from '@scorebook/games-core';
import { catalogue } from '@scorebook/messages';
import { ClubConfig } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import type { English } from '../messages';
import { tournamentRefusal } from '../refusals';
import { lookUpEntrants } from '../views/entrant-names';

const PATIENCE_MS = 10 * 60 * 1000;
const NAMED_PLAYERS = 8;

const deadEnd = catalogue<English, 'dead-ends'>('dead-ends');

@Injectable()
export class Pairer {
  constructor(
    private readonly config: ClubConfig,
    private readonly people: People,
  ) {}

  async pair(state: TournamentState, round: number, present: readonly string[]): Promise<Pairing> {
    const own = ownPairing(state, round, present);
    if (own && 'pairs' in own) return own;
    if (own) {
      const { refusal } = own.refused;
      throw new RefusalError({
        ...refusal,
        params: { ...refusal.params, players: await this.named(state, own.players) },
      });
    }
    const outcome = await this.onThread({ ...pairingRequest(state, round), present });
    if ('pairing' in outcome) return outcome.pairing;
    const { cause, players } = outcome.deadEnd;
    throw tournamentRefusal('no-legal-pairing', {
      cause,
      why: deadEnd(cause),
      players: await this.named(state, players),
    });
  }

  /** A large Swiss round takes long enough to stall every live game. */
  private async onThread(request: PairingRequest): Promise<PairingOutcome> {
    const { pairingWorker } = this.config;
    if (!pairingWorker) throw new Error('This process was started without a pairing worker');
    const worker = new Worker(pairingWorker, { workerData: request });
    // A round that is still being paired must not hold up a shutdown.
    worker.unref();
    const answer = once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
    const [outcome] = (await answer.finally(() => worker.terminate())) as [PairingOutcome];
    return outcome;
  }

  private async named(state: TournamentState, players: readonly string[]): Promise<string> {
    const names = players.slice(0, NAMED_PLAYERS).map(await lookUpEntrants(this.people, state, players));
    return [...names.map(({ name }) => name ?? '?'), ...(players.length > NAMED_PLAYERS ? ['…'] : [])].join('; ');
  }
}
