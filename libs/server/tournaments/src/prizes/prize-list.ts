import { awardPrizes, type PrizeRule } from '@scorebook/competition';
import {
  attendees,
  entryOf,
  streamOf,
  type Aggregate,
  type DomainEvent,
  type Standing,
  type TournamentState,
} from '@scorebook/domain';

export interface PrizeListState {
  readonly revision: number;
  readonly rules: readonly PrizeRule[];
}

export interface PrizeWording {
  readonly label: string;
  readonly value: string | null;
}

type PrizesListed = DomainEvent<'prizes.listed', Pick<PrizeListState, 'rules'>>;

export const NO_PRIZES: PrizeListState = { revision: 0, rules: [] };

/**
 * It has its tournament's id but a stream of its own, so that editing prizes never conflicts with entering a result.
 */
export const prizeList: Aggregate<PrizeListState, PrizesListed> = {
  category: 'prizes',
  evolve: (_, { data }, { version }) => ({ revision: version, rules: data.rules }),
};

export function wordingKey(tournamentId: string, index: number): string {
  return `${streamOf(prizeList, tournamentId)}:${index}`;
}

/** The winners of each prize by these standings. Before the first result all are level, and no place is won. */
export function prizeWinners(
  state: TournamentState,
  standings: readonly Standing[],
  rules: readonly PrizeRule[],
): string[][] {
  const begun = standings.some(({ won, drawn, lost }) => won + drawn + lost > 0);
  const came = attendees(state);
  const contenders = (begun ? standings : []).map(({ player, rank, status, lost }) => ({
    player,
    rank,
    rating: entryOf(state, player)?.rating ?? null,
    disqualified: status === 'disqualified',
    absent: !came.has(player) && (lost > 0 || status !== 'active'),
  }));
  return awardPrizes(rules, contenders);
}
