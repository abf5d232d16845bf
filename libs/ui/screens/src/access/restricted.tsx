import type { Member, Role } from '@scorebook/contracts';
import { Card, EmptyState } from '@scorebook/ui-kit';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasRole, useSession } from '../api/session';
import { LinkButton } from '../parts/links';
import { Page } from '../parts/page';
import { routes } from '../routes';
import { useText } from '../text/use-text';
import { SignInPage } from './sign-in-page';

/** Explains a closed door. The server is what keeps it closed. */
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
