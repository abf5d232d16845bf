import { Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function UpdatingNotice(): ReactNode {
  const t = useText('ratings');
  return <Notice>{t('updating')}</Notice>;
}
