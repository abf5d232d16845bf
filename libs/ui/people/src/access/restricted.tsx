import type { Member, Role } from '@scorebook/contracts';
import { hasRole, useSession } from '@scorebook/ui-api';
import { Card, EmptyState, LinkButton } from '@scorebook/ui-kit';
import { Page, routes } from '@scorebook/ui-page';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { SignInPage } from './sign-in-page';

/** Tells a viewer that they lack the role for a page. The server enforces the access. */
export function Restricted({ to, children }: { to: Role; children: (viewer: Member) => ReactNode }): ReactNode {
  const t = useText('access');
  const common = useText('common');
  const { viewer } = useSession();

  if (!viewer) return <SignInPage />;
  if (hasRole(viewer, to)) return children(viewer);
  return (
    <Page title={t('restricted.title')} width="narrow">
      <Card>
        <EmptyState icon={<Lock />} title={t('restricted.who', { role: to })} text={t('restricted.hint')}>
          <LinkButton href={routes.home}>{common('goHome')}</LinkButton>
        </EmptyState>
      </Card>
    </Page>
  );
}
