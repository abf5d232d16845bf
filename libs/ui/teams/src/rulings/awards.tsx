import { useHasRole, writeMinimal } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Notice } from '@scorebook/ui-kit';
import { ConfirmButton } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useRulings } from '../api';
import { useText } from '../messages';
import type { MatchProps } from '../model';

/** The awards that stand in a match, with their reasons for those who may read them. */
export function Awards({ tournament, fixture }: MatchProps): ReactNode {
  const t = useText('teams');
  const { name } = useEntrants(tournament);
  const arbiter = useHasRole('arbiter');
  const any = fixture.teamMatch.awards > 0;
  const awards = useRulings(tournament.id, any).data?.awards.filter((each) => each.fixture === fixture.id) ?? [];
  const undo = (): Promise<void> =>
    writeMinimal('POST /tournaments/{id}/fixtures/{fixture}/awards/undo', {
      path: { id: tournament.id, fixture: fixture.id },
      body: { revision: fixture.revision },
    });
  return (
    any &&
    awards.map(({ board, losers, reason }, index) => (
      <Notice key={index} tone="warning">
        <p>
          <b>{t('award.told', { board: board ?? 0, losers: losers.length, team: name(losers[0] ?? '') })}</b> {reason}
        </p>
        {arbiter && index === awards.length - 1 && !tournament.cancelled && (
          <ConfirmButton
            size="small"
            label={t('takeBack')}
            question={t('award.undo')}
            consequence={t('award.undoHint')}
            perform={undo}
          />
        )}
      </Notice>
    ))
  );
}
