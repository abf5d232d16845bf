import { Card } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { usePlacesByRound } from '../../api/seasons';
import { useSession } from '../../api/session';
import { PlacesChart } from '../../charts/places-chart';
import { useNames } from '../../text/use-names';
import { useText } from '../../text/use-text';
import { numbersTo } from '../formats';

/** It takes two complete rounds to draw a line. */
export function PlacesByRound({ id }: { id: string }): ReactNode {
  const t = useText('standings');
  const nameOf = useNames();
  const { viewer } = useSession();
  const { data } = usePlacesByRound(id);
  if (!data || data.rounds < 2) return null;
  return (
    <Card title={t('chart')}>
      <PlacesChart
        label={t('chart')}
        steps={numbersTo(data.rounds).map((round) => t('working.round', { round }))}
        lines={data.rows.map(({ player, name, places }) => ({
          id: player,
          name: nameOf({ id: player, name }),
          places,
        }))}
        own={viewer?.id}
      />
    </Card>
  );
}
