import type { NewTournament, Tournament } from '@scorebook/contracts';
import { useHasRole, useSession, useWrite, write, writeMinimal } from '@scorebook/ui-api';
import { findFormatUi } from '@scorebook/ui-formats';
import { Now } from '@scorebook/ui-hall';
import { Button, LinkButton, Loading, Notice } from '@scorebook/ui-kit';
import { ConfirmButton, Page, routes } from '@scorebook/ui-page';
import { TeamEventForm, TeamsView } from '@scorebook/ui-teams';
import { Pencil, Play, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { TournamentFacts } from '../list/tournament-list';
import { useText } from '../messages';
import { PoolsView, useHasPools } from '../pools/pools-view';
import { PrizesView } from '../prizes/prizes-view';
import { useAnyPrizes } from '../prizes/use-any-prizes';
import { RulesView } from './rules-view';
import { StartButton } from './start-button';

/** It brings the formats' rules with it, which no player's page needs. */
const TournamentForm = lazy(async () => ({ default: (await import('../setup/tournament-form')).TournamentForm }));

export function Draft({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const common = useText('common');
  const form = useText('tournamentForm');
  const arbiter = useHasRole('arbiter');
  const { viewer } = useSession();
  const hasPools = useHasPools(tournament);
  const anyPrizes = useAnyPrizes(tournament);
  const [editing, setEditing] = useState(false);
  const save = useWrite(
    (changed: NewTournament) => writeMinimal('PUT /tournaments/{id}', { path: { id: tournament.id }, body: changed }),
    () => setEditing(false),
  );

  if (editing) {
    const Form = tournament.boards ? TeamEventForm : TournamentForm;
    return (
      <Page title={form('editTitle')} lead={form('lead')}>
        <Suspense fallback={<Loading label={common('loading')} />}>
          <Form
            draft={tournament}
            status={save}
            onSave={(changed) => save.mutate(changed)}
            onCancel={() => setEditing(false)}
          />
        </Suspense>
      </Page>
    );
  }

  const { pairingRisk, rules, playerCount } = tournament;
  return (
    <Page
      title={tournament.name}
      lead={<TournamentFacts linked tournament={tournament} />}
      actions={arbiter && <DraftActions tournament={tournament} onEdit={() => setEditing(true)} />}
    >
      {viewer && <Now tournament={tournament} viewerId={viewer.id} />}
      <Notice>{t(arbiter ? 'draft.forArbiter' : 'draft.forPlayer')}</Notice>
      {arbiter && pairingRisk && (
        <Notice tone="warning">{form(`risk.${pairingRisk}`, { rounds: rules.rounds, players: playerCount })}</Notice>
      )}
      <RulesView tournament={tournament} />
      {tournament.boards && <TeamsView tournament={tournament} />}
      {hasPools && <PoolsView tournament={tournament} />}
      {(arbiter || anyPrizes) && <PrizesView tournament={tournament} />}
    </Page>
  );
}

function DraftActions({ tournament, onEdit }: { tournament: Tournament; onEdit: () => void }): ReactNode {
  const t = useText('tournament');
  const router = useRouter();
  return (
    <>
      {tournament.traits.paired || tournament.rules.checkIn ? (
        <LinkButton href={routes.console(tournament.id)} variant="primary">
          <Play />
          {t('start.inConsole')}
        </LinkButton>
      ) : (
        <StartButton tournament={tournament} />
      )}
      <Button disabled={!findFormatUi(tournament.format)?.setUp} onClick={onEdit}>
        <Pencil />
        {t('draft.edit')}
      </Button>
      <ConfirmButton
        variant="quiet"
        icon={<Trash2 />}
        label={t('discard.label')}
        question={t('discard.question', { name: tournament.name })}
        consequence={t('discard.consequence')}
        perform={() => write('DELETE /tournaments/{id}', { path: { id: tournament.id } })}
        leave={() => router.replace(routes.tournaments)}
      />
    </>
  );
}
