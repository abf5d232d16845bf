import type { Progress } from '@scorebook/contracts';
import { Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from './messages';

export function FairPlayNotice({ withheld, hidden }: Pick<Progress, 'withheld' | 'hidden'>): ReactNode {
  const t = useText('reviewed');
  if (withheld) return <Notice>{t(withheld.match ? 'withheld.member' : 'withheld.visitor')}</Notice>;
  return hidden > 0 && <Notice>{t('hidden', { count: hidden })}</Notice>;
}
