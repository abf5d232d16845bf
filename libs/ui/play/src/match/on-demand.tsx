import { Loading } from '@scorebook/ui-kit';
import { Suspense, type ReactNode } from 'react';
import { useText } from '../messages';

export function OnDemand({ children }: { children: ReactNode }): ReactNode {
  const t = useText('common');
  return <Suspense fallback={<Loading label={t('loading')} />}>{children}</Suspense>;
}
