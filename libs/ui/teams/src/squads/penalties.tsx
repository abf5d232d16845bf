import type { NewPenalty, Tournament } from '@scorebook/contracts';
import { useHasRole, useWrite, writeMinimal } from '@scorebook/ui-api';
import { Notice, NumberField, Pair } from '@scorebook/ui-kit';
import { ConfirmButton, FormDialog } from '@scorebook/ui-page';
import { ReasonField } from '@scorebook/ui-results';
import type { ReactNode } from 'react';
import { useRulings } from '../api';
import { useText } from '../messages';
import type { TeamEntrant } from '../model';

interface TeamProps {
  tournament: Tournament;
  team: TeamEntrant;
}

export function PenaltyDialog({ tournament: { id }, team, onClose }: TeamProps & { onClose: () => void }): ReactNode {
  const t = useText('teams');
  const path = { id, team: team.id };
  const save = useWrite(
    (body: NewPenalty) => writeMinimal('POST /tournaments/{id}/teams/{team}/penalties', { path, body }),
    onClose,
  );
  return (
    <FormDialog
      danger
      title={t('penalty.title', { team: team.name ?? '' })}
      status={save}
      submitLabel={t('penalty.submit')}
      onCancel={onClose}
      onSubmit={(field) =>
        save.mutate({
          matchPoints: Number(field('matchPoints')),
          gamePoints: Number(field('gamePoints')),
          reason: field('reason'),
        })
      }
    >
      <Pair>
        {(['matchPoints', 'gamePoints'] as const).map((score) => (
          <NumberField
            key={score}
            name={score}
            label={t(`scores.${score}`)}
            inputMode="decimal"
            min={0}
            max={999}
            step={0.5}
            placeholder="0"
          />
        ))}
      </Pair>
      <ReasonField hint={t('penalty.reasonHint')} />
    </FormDialog>
  );
}

export function Penalties({ tournament: { id, cancelled }, team }: TeamProps): ReactNode {
  const t = useText('teams');
  const arbiter = useHasRole('arbiter');
  const any = team.team.penalty !== undefined;
  const own = useRulings(id, any).data?.penalties.filter((each) => any && each.team === team.id);
  return own?.map(({ number, matchPoints, gamePoints, reason }) => (
    <Notice key={number} tone="warning">
      <p>
        <b>{t('penalty.told', { matchPoints, gamePoints })}</b> {reason}
      </p>
      {arbiter && !cancelled && (
        <ConfirmButton
          size="small"
          label={t('takeBack')}
          question={t('penalty.undo')}
          consequence={t('penalty.undoHint')}
          perform={() =>
            writeMinimal('POST /tournaments/{id}/teams/{team}/penalties/{number}/undo', {
              path: { id, team: team.id, number },
              body: {},
            })
          }
        />
      )}
    </Notice>
  ));
}
