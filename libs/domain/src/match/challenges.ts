import { ok, otherSeat, refuser, type Refuse, type Result } from '@scorebook/games-core';
import { canonicalJson } from '@scorebook/ledger';
import { timeControlFrom } from './clock';
import type { MatchSetup } from './create';
import type { MatchState } from './state';

const MOST_OPEN = { toOne: 3, inAll: 20 } as const;

type Code = 'too-many-challenges-to-member' | 'too-many-challenges' | 'challenges-too-often';

export const refuseChallenge: Refuse<Code> = refuser<Code>(
  {
    'too-many-challenges-to-member': [
      'throttled',
      'This member has {most} challenges from you already. Wait for an answer, or withdraw one.',
    ],
    'too-many-challenges': [
      'throttled',
      '{most} of your challenges are open already. Wait for an answer, or withdraw one.',
    ],
    'challenges-too-often': ['throttled', 'You have sent many challenges in a short time. Try again in ten minutes.'],
  },
  {
    'too-many-challenges-to-member':
      'Ennek a tagnak már {most} kihívást küldtél. Várd meg a válaszát, vagy vonj vissza egyet.',
    'too-many-challenges': 'Már {most} kihívásod vár válaszra. Várj, vagy vonj vissza egyet.',
    'challenges-too-often': 'Rövid idő alatt sok kihívást küldtél. Próbáld újra tíz perc múlva.',
  },
);

/**
 * `open` are the challenger's unanswered challenges. Gives the one with the same terms, or null if a new one may be
 * made.
 */
export function checkChallenge(setup: MatchSetup, open: readonly MatchState[]): Result<MatchState | null> {
  const terms = canonicalJson([setup.game.kind, setup.settings, setup.players, timeControlFrom(setup.clock, setup)]);
  const same = open.find(
    ({ game, settings, players, clock }) =>
      canonicalJson([game.kind, settings, players, clock?.control ?? null]) === terms,
  );
  if (same) return ok(same);
  const { toOne, inAll } = MOST_OPEN;
  const opponent = setup.players[otherSeat(setup.challenger ?? 0)];
  if (open.filter(({ players }) => players.includes(opponent)).length >= toOne)
    return refuseChallenge('too-many-challenges-to-member', { most: toOne });
  return open.length >= inAll ? refuseChallenge('too-many-challenges', { most: inAll }) : ok(null);
}
