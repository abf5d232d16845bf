import type { NewTournament, Tournament } from '@scorebook/contracts';
import { Button, Notice } from '@scorebook/ui-kit';
import { Pencil, Play, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { write } from '../api/http';
import { useHasRole, useSession } from '../api/session';
import { tournamentPath } from '../api/tournaments';
import { useWrite } from '../api/use-write';
import { ConfirmButton } from '../parts/confirm-button';
import { LinkButton } from '../parts/links';
import { Page } from '../parts/page';
import { RegistrationCard } from '../phone/registration-card';
import { routes } from '../routes';
import { useText } from '../text/use-text';
import { isPaired } from './formats';
import { RulesView } from './rules/rules-view';
import { TournamentForm } from './setup/tournament-form';
import { StartButton } from './start-button';
import { TournamentFacts } from './tournament-list';

export function Draft({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const form = useText('tournamentForm');
  const arbiter = useHasRole('arbiter');
  const { viewer } = useSession();
  const [editing, setEditing] = useState(false);
  const save = useWrite(
    (changed: NewTournament) => write('PUT', tournamentPath(tournament.id), changed),
    () => setEditing(false),
  );

  if (editing) {
    return (
      <Page title={form('editTitle')} lead={form('lead')}>
        <TournamentForm draft={tournament} status={save} onSave={save.mutate} onCancel={() => setEditing(false)} />
      </Page>
    );
  }

  const { pairingRisk, rules, playerCount } = tournament;
  return (
    <Page
      title={tournament.name}
      lead={<TournamentFacts tournament={tournament} />}
      actions={arbiter && <DraftActions tournament={tournament} onEdit={() => setEditing(true)} />}
    >
      {viewer && rules.checkIn && <RegistrationCard tournament={tournament} viewerId={viewer.id} />}
      <Notice>{t(arbiter ? 'draft.forArbiter' : 'draft.forPlayer')}</Notice>
      {arbiter && pairingRisk && (
        <Notice tone="warning">{form(`risk.${pairingRisk}`, { rounds: rules.rounds, players: playerCount })}</Notice>
      )}
      <RulesView tournament={tournament} />
    </Page>
  );
}

function DraftActions({ tournament, onEdit }: { tournament: Tournament; onEdit: () => void }): ReactNode {
  const t = useText('tournament');
  const router = useRouter();
  return (
    <>
      {isPaired(tournament) || tournament.rules.checkIn ? (
        <LinkButton href={routes.console(tournament.id)} variant="primary">
          <Play />
          {t('start.inConsole')}
        </LinkButton>
      ) : (
        <StartButton tournament={tournament} />
      )}
      <Button onClick={onEdit}>
        <Pencil />
        {t('draft.edit')}
      </Button>
      <ConfirmButton
        variant="quiet"
        icon={<Trash2 />}
        label={t('discard.label')}
        question={t('discard.question', { name: tournament.name })}
        consequence={t('discard.consequence')}
        perform={() => write('DELETE', tournamentPath(tournament.id))}
        leave={() => router.replace(routes.tournaments)}
      />
    </>
  );
}
