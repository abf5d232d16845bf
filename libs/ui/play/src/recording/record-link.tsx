import { LinkButton } from '@scorebook/ui-kit';
import { routes } from '@scorebook/ui-page';
import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function RecordLink(): ReactNode {
  const t = useText('record');
  return (
    <LinkButton href={routes.record}>
      <PenLine />
      {t('title')}
    </LinkButton>
  );
}
