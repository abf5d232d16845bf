import type { Tournament } from '@scorebook/contracts';
import type { AsOf } from '@scorebook/ui-api';
import { hasDraws } from '@scorebook/ui-results';
import type { Listing } from '../../core/listing';
import { useLadder } from './api';
import { useText } from './messages';
import { useEngagement } from './rung-list';
import { useLadderText } from './wording';

export function useRungListing(tournament: Tournament, asOf?: AsOf): Listing | undefined {
  const t = useText('ladder');
  const { name } = useLadderText();
  const engagement = useEngagement();
  const { data: ladder } = useLadder(tournament.id, asOf?.at);
  if (!ladder) return undefined;
  const draws = hasDraws(tournament);
  return {
    title: t('tab'),
    note: ladder.open ? t('listing.reach', { reach: tournament.rules.reach ?? 0 }) : undefined,
    columns: [
      { heading: t('listing.rung'), width: 4, strong: true },
      { heading: t('listing.player') },
      { heading: t('listing.rating'), width: 6 },
      { heading: t('listing.record', { draws: String(draws) }), width: 8 },
      ...(ladder.open ? [{ heading: t('listing.challenge') }] : []),
    ],
    rows: ladder.rungs.map(({ rung, player, rating, away, won, drawn, lost }) => [
      String(rung),
      name(player),
      String(rating ?? ''),
      (draws ? [won, drawn, lost] : [won, lost]).join('–'),
      ...(ladder.open ? [engagement(ladder, player) ?? (away ? t('rungs.away') : '')] : []),
    ]),
  };
}

/** With room to write each result in. */
export function useChallengeListing({ id }: Tournament, asOf?: AsOf): Listing | undefined {
  const t = useText('ladder');
  const text = useLadderText();
  const { data: ladder } = useLadder(id, asOf?.at);
  if (!ladder) return undefined;
  return {
    title: t('challenges.title'),
    note: t(ladder.challenges.length > 0 ? 'expiry.value' : 'challenges.none'),
    columns: [
      { heading: t('challenges.challenger') },
      { heading: t('challenges.defender') },
      { heading: t('listing.accepted'), width: 10 },
      { heading: t('lastDay'), width: 15 },
      { heading: t('listing.result'), width: 10 },
    ],
    rows: ladder.challenges.map(({ challenger, defender, fixture, lastDay }) => [
      text.name(challenger),
      text.name(defender),
      t(fixture ? 'listing.yes' : 'listing.notYet'),
      text.day(lastDay),
      '',
    ]),
  };
}
