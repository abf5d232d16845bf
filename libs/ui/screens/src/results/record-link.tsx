import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../parts/links';
import { routes } from '../routes';
import { useText } from '../text/use-text';

export function RecordLink(): ReactNode {
  const t = useText('record');
  return (
    <LinkButton href={routes.record}>
      <PenLine />
      {t('title')}
    </LinkButton>
  );
}
