import type { Tournament } from '@scorebook/contracts';
import { publishRound } from '@scorebook/ui-api';
import { ConfirmButton } from '@scorebook/ui-page';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** Starts a tournament whose draw needs no looking over. */
export function StartButton({ tournament: { id, name } }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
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
