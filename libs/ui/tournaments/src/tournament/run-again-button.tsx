import type { Tournament } from '@scorebook/contracts';
import { findFormatUi } from '@scorebook/ui-formats';
import { LinkButton } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function RunAgainButton({ tournament: { id, format, boards } }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  return (
    findFormatUi(format)?.setUp && (
      <LinkButton href={withQuery(boards ? routes.newTeamEvent : routes.newTournament, { from: id })}>
        <Repeat />
        {t('again')}
      </LinkButton>
    )
  );
}
