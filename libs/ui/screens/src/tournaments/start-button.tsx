import type { Tournament } from '@scorebook/contracts';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { publishRound } from '../api/console';
import { ConfirmButton } from '../parts/confirm-button';
import { useText } from '../text/use-text';

/** Starts a tournament whose draw needs no looking over. */
export function StartButton({ tournament: { id, name } }: { tournament: Tournament }): ReactNode {
  const t = useText('console');
  return (
    <ConfirmButton
      harmless
      variant="primary"
      icon={<Play />}
      label={t('next.start.label')}
      question={t('next.start.question', { name })}
      consequence={t('next.start.consequence')}
      perform={() => publishRound(id)}
    />
  );
}
