import type { PrizeList } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { ListPrizes } from '@scorebook/server-tournaments';
import type { Club } from '../runtime/club';

const ITEMS: PrizeList['items'] = [
  { label: '1st place', amount: 60, rule: { type: 'place', place: 1 } },
  { label: '2nd place', amount: 40, rule: { type: 'place', place: 2 } },
  { label: '3rd place', amount: 20, rule: { type: 'place', place: 3 } },
  { label: 'Best under 1700', value: 'A book', rule: { type: 'rating', under: 1700 } },
  { label: 'Best game', value: 'A cake', rule: { type: 'special', player: null } },
];

/** For a tournament with ratings. The last prize is left for the visitor to give. */
export function offerPrizes(club: Club, actor: Actor, tournamentId: string): Promise<void> {
  return club.commands.execute(new ListPrizes({ actor }, tournamentId, { items: ITEMS, money: { currency: 'EUR' } }));
}
