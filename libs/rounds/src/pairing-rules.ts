import { pairRound, type Pairing } from '@scorebook/competition';
import {
  drawOf,
  lockedFixtures,
  ownPairing,
  pairingOf,
  pairingRequest,
  playersIn,
  presentFor,
  waveAt,
  type TournamentState,
} from '@scorebook/domain';

/** One version of the rules for who meets whom. */
export interface PairingRules {
  readonly draw: typeof drawOf;
  /** Games that have begun stay as they are. Null at a dead end. */
  readonly round: (state: TournamentState, round: number, begun: ReadonlySet<string>) => Pairing | null;
  readonly wave: typeof waveAt;
}

function pairAmong(state: TournamentState, round: number, present: readonly string[]): Pairing | null {
  const own = ownPairing(state, round, present);
  if (own) return 'pairs' in own ? own : null;
  const outcome = pairRound({ ...pairingRequest(state, round), present });
  return 'pairing' in outcome ? outcome.pairing : null;
}

const CURRENT: PairingRules = {
  draw: drawOf,
  round(state, round, begun) {
    const locked = pairingOf(state, lockedFixtures(state, round, begun));
    const playing = new Set(playersIn(locked));
    const present = presentFor(state, round).filter((player) => !playing.has(player));
    const rest = pairAmong(state, round, present);
    return rest && { pairs: [...locked.pairs, ...rest.pairs], bye: rest.bye };
  },
  wave: waveAt,
};

/** Stands for all that was recorded before rounds named their rules, so today's rules only probably fit it. */
export const UNVERSIONED = 1;

/** A version that was ever recorded stays here, and goes on giving what it gave. */
const VERSIONS: ReadonlyMap<number, PairingRules> = new Map([
  [UNVERSIONED, CURRENT],
  [2, CURRENT],
]);

export function pairingRules(version: number): PairingRules | undefined {
  return VERSIONS.get(version);
}
