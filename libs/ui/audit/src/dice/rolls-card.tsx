import type { RollCounts } from '@scorebook/contracts';
import { Card, Link, Muted, Segmented, Stack } from '@scorebook/ui-kit';
import { routes } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useRollCounts } from './api';
import { RollsChart } from './rolls-chart';
import { totalOf } from './scatter';

export function sourcesOf(counts: RollCounts): (keyof RollCounts)[] {
  return (['server', 'reported'] as const).filter((source) => totalOf(counts[source]) > 0);
}

interface RollsCardProps {
  title: string;
  counts: RollCounts;
  action?: ReactNode;
}

/** The server's rolls and reported ones are never added up. */
export function RollsCard({ title, counts, action }: RollsCardProps): ReactNode {
  const t = useText('dice');
  const [chosen, setChosen] = useState<keyof RollCounts>();
  const sources = sourcesOf(counts);
  const source = sources.find((each) => each === chosen) ?? sources[0];
  if (!source) return null;
  return (
    <Card title={title} action={action}>
      <Stack>
        {sources.length > 1 && (
          <Segmented
            label={t('source.label')}
            value={source}
            options={sources.map((value) => ({ value, label: t(`source.${value}.name`) }))}
            onChange={setChosen}
          />
        )}
        <Muted>{t(`source.${source}.about`)}</Muted>
        <RollsChart rolls={counts[source]} />
      </Stack>
    </Card>
  );
}

/** Optional content: it renders nothing until there is a roll to count. */
export function PlayerRollsCard({ player }: { player: string }): ReactNode {
  const t = useText('dice');
  const { data } = useRollCounts(player);
  return (
    data && <RollsCard title={t('title')} counts={data} action={<Link href={routes.dice}>{t('wholeClub')}</Link>} />
  );
}
