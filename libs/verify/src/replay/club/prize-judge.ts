import type { TournamentState } from '@scorebook/domain';
import { latePayers, NO_PRIZES, prizeList, type PrizeEvent, type PrizeListState } from '@scorebook/prizes';
import { Damage } from '../../fault';
import type { Entry } from '../../files/event-reader';
import { eventOf, sameJson, stampOf } from '../entries';
import { remark, type Remark } from './remarks';

/** Without the special prizes, which are an arbiter's choice and are given at the end. */
function termsOf({ rules, money }: PrizeListState): unknown {
  const earned = rules.flatMap((rule, index) => (rule.type === 'special' ? [] : [[rule, money?.cents[index] ?? 0]]));
  return [earned, money?.sharing ?? 'equal'];
}

function poolTermsOf({ pools }: PrizeListState): unknown {
  return pools.map(({ number, stakeCents, shares }) => [number, stakeCents, shares].join()).sort();
}

const isAmount = (cents: number): boolean => Number.isInteger(cents) && cents >= 0;

/** Follows one tournament's prizes. The log holds their terms and never their winners, so only the terms can be false. */
export class PrizeJudge {
  state: PrizeListState = NO_PRIZES;

  constructor(private readonly remarks: Remark[]) {}

  /** `held` is null while the commit that creates the tournament is being read. */
  take(entry: Entry, held: TournamentState | null): void {
    const event = eventOf<PrizeEvent>(entry);
    const [before, after] = [this.state, prizeList.evolve(this.state, event, stampOf(entry))];
    const begun = held !== null && held.status !== 'draft';
    if (event.type === 'prizes.listed') {
      const { rules, money } = after;
      const outsider = rules.findIndex(
        (rule) => rule.type === 'special' && rule.player !== null && !held?.players.includes(rule.player),
      );
      if (outsider >= 0) throw new Damage(entry, 'prize-for-outsider', { number: outsider + 1 });
      if (money && !(/^[A-Z]{3}$/.test(money.currency) && money.cents.every(isAmount)))
        throw new Damage(entry, 'malformed-event');
      if (held?.status === 'finished' && !sameJson(termsOf(before), termsOf(after)))
        this.remarks.push(remark(entry, 'prizes-set-late'));
    } else if (event.type === 'prizes.pools-listed') {
      const unsound = after.pools.findIndex(
        ({ stakeCents, shares }) =>
          ![stakeCents, ...shares].every(isAmount) || shares.reduce((sum, share) => sum + share, 0) !== 100,
      );
      if (unsound >= 0) throw new Damage(entry, 'wrong-pool-shares', { number: unsound + 1 });
      if (begun && !sameJson(poolTermsOf(before), poolTermsOf(after)))
        this.remarks.push(remark(entry, 'pools-set-late'));
    } else if (event.type === 'prizes.payment-set') {
      if (begun && !latePayers(held).includes(event.data.entrant)) this.remarks.push(remark(entry, 'payment-set-late'));
    } else {
      throw new Damage(entry, 'newer-rules');
    }
    this.state = after;
  }
}
