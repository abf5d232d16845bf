import { isPersonal, type PrizeRule } from '@scorebook/competition';
import { personsOf, standingsOf, streamOf, tournament, type TournamentState } from '@scorebook/domain';
import {
  payersOf,
  payoutsOf,
  poolLabelKey,
  qualifiedKey,
  sharesWon,
  totalOf,
  winnersOf,
  wordingKey,
  type PrizeListState,
  type Qualified,
} from '@scorebook/prizes';
import { isFields } from '../../files/lines';
import type { SignedLog } from '../../files/signed-log';

export interface Winner {
  readonly player: string;
  readonly label: string | null;
}

export interface Paid extends Winner {
  readonly amount: number;
}

export interface PrizeOutcome {
  readonly label: string | null;
  readonly rule: PrizeRule;
  readonly amount: number | null;
  /** Null where they depend on ages, sexes or clubs that the file does not give. */
  readonly winners: readonly Winner[] | null;
}

export interface PoolOutcome {
  readonly number: number;
  readonly label: string | null;
  readonly total: number;
  readonly payouts: readonly Paid[];
}

export interface PrizesOutcome {
  readonly tournament: string;
  readonly label: string | null;
  /** False while the winners are only those of the standings so far. */
  readonly final: boolean;
  readonly currency: string | null;
  readonly prizes: readonly PrizeOutcome[];
  /** All the money of each winner. Null where it cannot be worked out. */
  readonly payouts: readonly Paid[] | null;
  readonly pools: readonly PoolOutcome[];
}

type Unsigned = Pick<SignedLog, 'unverifiedLabels' | 'prizeTexts'>;

function asText(value: unknown): string | null {
  return typeof value === 'string' ? value : null;
}

/** A backup says who competes for the prizes by age, sex and club, once the tournament has finished. */
function qualifiedIn({ id, status }: TournamentState, { prizeTexts }: Unsigned): Qualified | null {
  const fixed = prizeTexts?.get(qualifiedKey(id));
  return status === 'finished' && isFields(fixed) && Object.values(fixed).every(Array.isArray)
    ? (fixed as Qualified)
    : null;
}

export function prizesOutcome(state: TournamentState, list: PrizeListState, file: Unsigned): PrizesOutcome {
  const [{ id, status }, { rules, money, pools }, { unverifiedLabels: labels, prizeTexts }] = [state, list, file];
  const standings = status === 'draft' ? [] : standingsOf(state);
  const qualified = qualifiedIn(state, file);
  const shares = sharesWon(state, standings, list, qualified ?? {});
  const centsOf = (index: number): number => money?.cents[index] ?? 0;
  // A player takes one prize, so an open one leaves open all that are given after it: the money, then those in kind in order.
  const open = qualified ? [] : rules.flatMap((rule, index) => (isPersonal(rule) ? index : []));
  const moneyKnown = !open.some((index) => centsOf(index) > 0);
  const isKnown = (index: number): boolean => moneyKnown && (centsOf(index) > 0 || index < (open[0] ?? Infinity));

  function winner(player: string): Winner {
    const names = personsOf(state, player).map((person) => labels.get(person));
    return { player, label: names.some(Boolean) ? names.map((name) => name ?? '?').join(' & ') : null };
  }

  const payouts = standings
    .map(({ player }) => ({ ...winner(player), amount: totalOf(shares.filter((share) => share.player === player)) }))
    .filter(({ amount }) => amount > 0);
  return {
    tournament: id,
    label: labels.get(streamOf(tournament, id)) ?? null,
    final: status === 'finished',
    currency: money?.currency ?? null,
    prizes: rules.map((rule, index) => {
      const wording = prizeTexts?.get(wordingKey(id, index));
      return {
        label: isFields(wording) ? asText(wording.label) : null,
        rule,
        amount: centsOf(index) / 100 || null,
        winners: isKnown(index) ? winnersOf(shares, index).map(winner) : null,
      };
    }),
    payouts: moneyKnown ? payouts : null,
    pools: pools.map((pool) => ({
      number: pool.number,
      label: asText(prizeTexts?.get(poolLabelKey(id, pool.number))),
      total: (pool.stakeCents * payersOf(state, pool).length) / 100,
      payouts: payoutsOf(state, standings, pool).map(({ player, cents }) => ({
        ...winner(player),
        amount: cents / 100,
      })),
    })),
  };
}
