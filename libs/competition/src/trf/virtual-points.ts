import type { PairingRules } from '../pairing/model';

export type Acceleration = PairingRules['acceleration'];
/** Each player's virtual points, round by round. */
export type VirtualPoints = ReadonlyMap<string, (number | undefined)[]>;

/** One group for each stretch of rounds with equal points, so that both kinds of record give the same result. */
export function grouped(virtual: VirtualPoints): Acceleration {
  const groups = new Map<string, Acceleration[number] & { players: string[] }>();
  for (const [player, rounds] of virtual) {
    let firstRound = 1;
    for (let lastRound = 1; lastRound <= rounds.length; lastRound++) {
      const points = rounds[lastRound - 1];
      if (points === rounds[lastRound]) continue;
      if (points) {
        const key = [firstRound, lastRound, points].join();
        const group = groups.get(key) ?? { players: [], firstRound, lastRound, points };
        group.players.push(player);
        groups.set(key, group);
      }
      firstRound = lastRound + 1;
    }
  }
  return [...groups.values()].sort((first, second) => first.firstRound - second.firstRound);
}

/** Where groups overlap the later one holds, as it does in a pairing. */
export function perPlayer(acceleration: Acceleration, ids: readonly string[], mostRounds: number): VirtualPoints {
  const virtual: VirtualPoints = new Map(ids.map((id) => [id, []]));
  for (const { players, firstRound, lastRound, points } of acceleration) {
    for (const player of players) {
      const rounds = virtual.get(player);
      for (let index = firstRound - 1; rounds && index < Math.min(lastRound, mostRounds); index++) {
        rounds[index] = points;
      }
    }
  }
  return virtual;
}
