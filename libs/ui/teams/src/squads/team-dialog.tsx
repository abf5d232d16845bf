import type { NewTeam, Tournament } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { FormDialog } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { TeamEntrant } from '../model';
import { NO_TEAM, plannedFrom, TeamFields, teamRequest } from './team-fields';

interface TeamDialogProps {
  tournament: Tournament;
  /** Without one, a team is entered. */
  team?: TeamEntrant;
  onClose: () => void;
}

export function TeamDialog({ tournament: { id, boards = 0 }, team, onClose }: TeamDialogProps): ReactNode {
  const t = useText('teams');
  const common = useText('common');
  const [planned, setPlanned] = useState(team ? plannedFrom(team) : NO_TEAM);
  const save = useWrite(
    (body: NewTeam) =>
      team
        ? writeMinimal('PUT /tournaments/{id}/teams/{team}', { path: { id, team: team.id }, body })
        : writeMinimal('POST /tournaments/{id}/teams', { path: { id }, body }),
    onClose,
  );
  return (
    <FormDialog
      title={team?.name ?? t('addTeam')}
      status={save}
      submitLabel={common('save')}
      onCancel={onClose}
      onSubmit={() => save.mutate(teamRequest(planned))}
    >
      <TeamFields team={planned} boards={boards} onChange={setPlanned} />
    </FormDialog>
  );
}
