import type { NewTournament, Tournament } from '@scorebook/contracts';
import { Button, Card, Columns, Facts, Muted, Notice } from '@scorebook/ui-kit';
import { Pencil, Play, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { write } from '../api/http';
import { useHasRole } from '../api/session';
import { tournamentPath } from '../api/tournaments';
import { useWrite } from '../api/use-write';
import { ConfirmButton } from '../parts/confirm-button';
import { Item, ItemList } from '../parts/item-list';
import { Page } from '../parts/page';
import { routes } from '../routes';
import { useGameText } from '../text/use-game-text';
import { useNames } from '../text/use-names';
import { useRoundNames } from '../text/use-round-names';
import { useText } from '../text/use-text';
import { TournamentForm } from './setup/tournament-form';
import { TournamentFacts } from './tournament-list';

export function Draft({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const form = useText('tournamentForm');
  const game = useGameText();
  const nameOf = useNames();
  const roundName = useRoundNames(tournament.rounds);
  const arbiter = useHasRole('arbiter');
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

  const seeded = tournament.draw === 'seeded';
  return (
    <Page
      title={tournament.name}
      lead={<TournamentFacts tournament={tournament} />}
      actions={arbiter && <DraftActions tournament={tournament} onEdit={() => setEditing(true)} />}
    >
      <Notice tone="warning">{t(arbiter ? 'draft.forArbiter' : 'draft.forPlayer')}</Notice>
      <Columns>
        <Card flush title={t('draft.players')} action={<Muted>{form(`${tournament.draw}.label`)}</Muted>}>
          <ItemList>
            {tournament.entrants.map((person, index) => (
              <Item key={person.id} title={nameOf(person)}>
                {seeded && <Muted>{t('seed', { seed: index + 1 })}</Muted>}
              </Item>
            ))}
          </ItemList>
        </Card>
        <Card title={form('lengths')}>
          <Facts
            items={tournament.lengths.map((length, index) => [
              roundName(index + 1),
              game.length(tournament.kind, length),
            ])}
          />
        </Card>
      </Columns>
    </Page>
  );
}

function DraftActions({ tournament, onEdit }: { tournament: Tournament; onEdit: () => void }): ReactNode {
  const t = useText('tournament');
  const router = useRouter();
  const path = tournamentPath(tournament.id);
  return (
    <>
      <ConfirmButton
        harmless
        variant="primary"
        icon={<Play />}
        label={t('start.label')}
        question={t('start.question', { name: tournament.name })}
        consequence={t('start.consequence')}
        perform={() => write('POST', `${path}/rounds`)}
      />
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
        perform={() => write('DELETE', path)}
        leave={() => router.replace(routes.tournaments)}
      />
    </>
  );
}
