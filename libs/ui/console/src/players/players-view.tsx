import type { Entrant, Tournament } from '@scorebook/contracts';
import { nameFits } from '@scorebook/domain/names';
import { isSeatedIn, useEntrants } from '@scorebook/ui-fixtures';
import { Badge, Button, Card, EmptyState, lineStyles, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { SearchBox } from '@scorebook/ui-people';
import { AddTeamButton, TeamsView } from '@scorebook/ui-teams';
import { useNameOrder } from '@scorebook/ui-text';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { LateEntryButton } from './late-entry';
import { PlayerDialog } from './player-dialog';

const TONES = { absent: 'warning', withdrawn: 'neutral', disqualified: 'danger' } as const;

export function PlayersView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consolePlayers');
  const names = useEntrants(tournament);
  const order = useNameOrder();
  const [search, setSearch] = useState('');
  const [managed, setManaged] = useState<string>();
  const shown = tournament.entrants
    .filter(({ id }) => nameFits(names.name(id), search))
    .toSorted((a, b) => order(names.name(a.id), names.name(b.id)));
  const opened = tournament.entrants.find(({ id }) => id === managed);

  const factsOf = ({ id, rating, table, byes }: Entrant): ReactNode[] => [
    rating === null ? t('unrated') : t('rated', { rating: String(rating) }),
    table !== null && t('atTable', { table }),
    ...Object.entries(byes).map(
      ([round, bye]) => !isSeatedIn(tournament, Number(round), id) && t('byeInRound', { bye, round }),
    ),
  ];

  const manage = ({ id }: Entrant): ReactNode => (
    <Button size="small" aria-label={t('manageNamed', { name: names.name(id) })} onClick={() => setManaged(id)}>
      {t('manage')}
    </Button>
  );
  const dialog = opened && (
    <PlayerDialog tournament={tournament} entrant={opened} onClose={() => setManaged(undefined)} />
  );
  if (tournament.boards)
    return (
      <Stack>
        {tournament.status !== 'finished' && (
          <Row>
            <AddTeamButton tournament={tournament} />
          </Row>
        )}
        <TeamsView tournament={tournament} actionsOf={manage} />
        {dialog}
      </Stack>
    );

  return (
    <Card
      flush
      title={t('title', { count: tournament.entrants.length })}
      action={<LateEntryButton tournament={tournament} />}
    >
      <div className={lineStyles.inset}>
        <SearchBox value={search} onChange={setSearch} onEnter={() => setManaged(shown[0]?.id)} />
      </div>
      {shown.length === 0 && <EmptyState icon={<SearchX />} title={t('nobody')} />}
      <ul className={lineStyles.lines}>
        {shown.map((entrant) => (
          <li key={entrant.id}>
            <div>
              <strong>{names.name(entrant.id)}</strong>
              <Muted>
                <Details items={factsOf(entrant)} />
              </Muted>
            </div>
            {entrant.status !== 'active' && <Badge tone={TONES[entrant.status]}>{t(`status.${entrant.status}`)}</Badge>}
            {manage(entrant)}
          </li>
        ))}
      </ul>
      {dialog}
    </Card>
  );
}
