import { hasRole, useSession } from '@scorebook/ui-api';
import { Card, Item, ItemList } from '@scorebook/ui-kit';
import { routes } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useOverview } from './use-overview';

const STEPS = [
  { page: 'members', role: 'admin' },
  { page: 'newTournament', role: 'arbiter' },
  { page: 'play', role: 'player' },
  { page: 'import', role: 'arbiter' },
] as const;

/** Where to begin, until the club has a match or a tournament. */
export function FirstSteps(): ReactNode {
  const t = useText('home');
  const { viewer } = useSession();
  const blank = useOverview().data?.blank;
  if (!viewer || !blank) return null;

  return (
    <Card flush title={t('firstSteps')}>
      <ItemList>
        {STEPS.filter(({ role }) => hasRole(viewer, role)).map(({ page }) => (
          <Item key={page} href={routes[page]} title={t(`steps.${page}.title`)} details={t(`steps.${page}.text`)} />
        ))}
      </ItemList>
    </Card>
  );
}
