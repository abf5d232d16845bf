import type { PairingRules } from '@scorebook/competition';
import type { Stage } from './stage';

export function pairingRulesOf({ initialColour, acceleration, rules, entrants }: Stage): PairingRules {
  const entered = new Set(entrants);
  return {
    initialColour,
    // A group may name someone who has not come.
    forbidden: rules.forbidden
      .map((each) => ({ ...each, players: each.players.filter((player) => entered.has(player)) }))
      .filter((each) => each.players.length > 1),
    acceleration: acceleration.map(({ tenths, ...each }) => ({ ...each, points: tenths / 10 })),
  };
}
