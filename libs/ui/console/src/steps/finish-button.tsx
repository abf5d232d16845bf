import type { Tournament } from '@scorebook/contracts';
import { writeMinimal } from '@scorebook/ui-api';
import { openBoards } from '@scorebook/ui-fixtures';
import { Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ReasonedButton } from './reasoned-button';

export function FinishButton({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('console');
  const count = openBoards(tournament).length;
  const { continuous, openEnded, absences } = tournament.traits;
  const season = openEnded && absences;
  return (
    <ReasonedButton
      danger
      reasonOptional
      size="small"
      label={t(continuous ? 'tools.finish.end' : season ? 'tools.finish.endSeason' : 'tools.finish.label')}
      question={t(continuous ? 'tools.finish.now' : 'tools.finish.question', { round: tournament.published })}
      perform={(reason) =>
        writeMinimal('POST /tournaments/{id}/finish', { path: { id: tournament.id }, body: { reason } })
      }
    >
      <p>
        {t(continuous ? 'tools.finish.noMoreGames' : season ? 'tools.finish.wholeSeason' : 'tools.finish.consequence')}
      </p>
      {count > 0 && (
        <Notice tone="warning">{t(continuous ? 'tools.finish.playOn' : 'tools.finish.open', { count })}</Notice>
      )}
    </ReasonedButton>
  );
}
