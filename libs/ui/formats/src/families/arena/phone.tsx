import type { OwnArena, Tournament } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { Button, Card, LinkButton, Muted } from '@scorebook/ui-kit';
import { ErrorNotice, matchUrl } from '@scorebook/ui-page';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NowProps, PlayerProps } from '../../core/format-ui';
import { PhoneCard } from '../../parts/phone-card';
import { useArenaTable, useOwnArena } from './api';
import { useText } from './messages';
import { Table } from './table';
import { TimeLeft, useArenaNow } from './time-left';
import { useGoToBoard } from './use-go-to-board';

const LEADERS = 10;

type Situation = 'open' | 'joined' | 'outside' | 'waiting' | 'playing' | 'paused' | 'closing' | 'over' | 'barred';

function situationOf({ status }: Tournament, { row, over, lastPairingAt }: OwnArena, now: number): Situation {
  if (status === 'draft') return row ? 'joined' : 'open';
  if (row?.matchId) return 'playing';
  if (row?.status === 'disqualified') return 'barred';
  if (over) return 'over';
  if (lastPairingAt !== null && now >= Date.parse(lastPairingAt)) return 'closing';
  if (!row) return 'outside';
  return row.status === 'active' ? 'waiting' : 'paused';
}

/** Joining and pausing. A player who is paired is taken to the board. */
export function ArenaNow({ tournament, viewerId, children }: NowProps): ReactNode {
  const t = useText('arena');
  const { id } = tournament;
  const { data: own, error } = useOwnArena(id, viewerId);
  const now = useArenaNow();
  const set = useWrite((playing: boolean) =>
    write('PUT /tournaments/{id}/arena/own', { path: { id }, body: { playing } }),
  );
  useGoToBoard(own?.row?.matchId);
  if (!own) return <ErrorNotice error={error} />;

  const { row, over, endsAt, count } = own;
  const situation = situationOf(tournament, own, now);
  const active = row?.status === 'active';
  const toggle =
    situation === 'joined' ? 'leave' : active ? (row.matchId ? 'pauseAfter' : 'pause') : row ? 'resume' : 'join';
  const canToggle = !over && !['closing', 'barred'].includes(situation);
  const actions = (row?.matchId || canToggle) && (
    <>
      {row?.matchId && (
        <LinkButton variant="primary" href={matchUrl(row.matchId)}>
          {t('phone.toBoard')}
        </LinkButton>
      )}
      {canToggle && (
        <Button
          variant={active || row?.matchId ? 'secondary' : 'primary'}
          disabled={set.isPending}
          onClick={() => set.mutate(!active)}
        >
          {active ? situation !== 'joined' && <Pause /> : <Play />}
          {t(`phone.${toggle}`)}
        </Button>
      )}
    </>
  );

  return (
    <PhoneCard
      tournament={tournament}
      title={t(`phone.${situation}.title`)}
      hint={t(`phone.${situation}.hint`, { count, over: String(over) })}
      urgent={situation === 'playing' || situation === 'waiting'}
      actions={actions}
    >
      <ErrorNotice error={set.error} />
      {endsAt && !over && <TimeLeft endsAt={endsAt} />}
      {row && row.games.length > 0 && (
        <p>
          <b>{t('phone.place', { rank: row.rank, count, points: row.points })}</b> {row.onStreak && t('phone.onStreak')}
        </p>
      )}
      {children}
    </PhoneCard>
  );
}

/** The leaders, and under them the player's own row. */
export function ArenaStanding({ tournament, viewerId }: PlayerProps): ReactNode {
  const t = useText('arena');
  const table = useArenaTable(tournament.id, { top: LEADERS }).data;
  const own = useOwnArena(tournament.id, viewerId).data?.row;
  if (!table) return null;
  const below = own && !table.rows.some(({ player }) => player === own.player);
  return (
    <Card
      flush
      title={t(table.over ? 'table.final' : 'table.title')}
      action={<Muted>{t('table.count', { count: table.count })}</Muted>}
    >
      <Table table={below ? { ...table, rows: [...table.rows, own] } : table} />
    </Card>
  );
}
