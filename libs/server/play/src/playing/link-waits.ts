import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { PATIENCE_MS, type Wait } from '@scorebook/dice';
import { match, seatOf, type MatchState } from '@scorebook/domain';
import { Streams } from '@scorebook/server-kernel';
import type { MatchAt } from '../matches/match-writer';

const FIRST_LOOK_MS = 5;
const SLOWEST_LOOK_MS = 100;

export function waitIn({ dice, result }: MatchState): Wait | null {
  return result ? null : (dice?.links.wait ?? null);
}

/** Leaves a unit of work, so that the match is free to take the link that is awaited. */
export class LinkStillDue extends Error {
  constructor(readonly wait: Wait) {
    super('The link may still come');
  }
}

/** Holds a request while a player's link is on its way. It reads the stream, since another node may take the link. */
@Injectable()
export class LinkWaits {
  constructor(private readonly streams: Streams) {}

  /** Until the roll is made, or the link has had its time. Gives the match's version then. */
  async sitOut(id: string, wait: Wait): Promise<MatchAt> {
    // The computer's clock may have been set back since.
    const end = performance.now() + Math.min(PATIENCE_MS, Date.parse(wait.at) + PATIENCE_MS - Date.now());
    for (let pause = FIRST_LOOK_MS; ; pause = Math.min(pause * 1.5, SLOWEST_LOOK_MS)) {
      const state = await this.streams.stateOf(match, id);
      if (!state || waitIn(state)?.version !== wait.version || performance.now() >= end)
        return { id, version: state?.version ?? wait.version };
      await sleep(pause);
    }
  }

  /** A program that gives no chain knows nothing of links, and expects the roll in its answer. */
  async withRoll(done: MatchAt, player: string): Promise<MatchAt> {
    const state = await this.streams.stateAt(match, done.id, { throughVersion: done.version });
    const wait = state && !state.dice?.links.chains[seatOf(state, player) ?? 0] && waitIn(state);
    return wait ? this.sitOut(done.id, wait) : done;
  }
}
