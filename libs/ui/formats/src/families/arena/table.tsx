import type { ArenaRow, ArenaTable } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { Badge, DataTable, Link, type Column } from '@scorebook/ui-kit';
import { matchUrl } from '@scorebook/ui-page';
import { useNames } from '@scorebook/ui-text';
import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './arena.module.css';
import { GameMark } from './games';
import { useText } from './messages';

interface TableProps {
  table: ArenaTable;
  /** Shows a player's games. */
  onOpen?: (player: string) => void;
}

export function Table({ table: { rows, over }, onOpen }: TableProps): ReactNode {
  const t = useText('arena');
  const tally = useText('tally');
  const nameOf = useNames();
  const { viewer } = useSession();

  function player({ player: id, name, status, matchId, onStreak, games }: ArenaRow): ReactNode {
    const marks = games.map((game) => <GameMark key={game.matchId} game={game} />);
    const shown = nameOf({ id, name });
    return (
      <div className={styles.player}>
        <span className={styles.who}>
          {shown}
          {onStreak && <Flame className={styles.flame} role="img" aria-label={t('table.onStreak')} />}
          {matchId && (
            <Link href={matchUrl(matchId)} aria-label={t('table.watch', { name: shown })}>
              <Badge tone="live">{t('table.playing')}</Badge>
            </Link>
          )}
          {status !== 'active' && (status === 'disqualified' || !(over || matchId)) && (
            <Badge tone={status === 'disqualified' ? 'danger' : 'neutral'}>{t(`table.${status}`)}</Badge>
          )}
        </span>
        {games.length > 0 &&
          (onOpen ? (
            <button
              type="button"
              className={styles.marks}
              title={t('table.gamesOf', { name: shown })}
              onClick={() => onOpen(id)}
            >
              {marks}
            </button>
          ) : (
            <span className={styles.marks}>{marks}</span>
          ))}
      </div>
    );
  }

  const columns: Column<ArenaRow>[] = [
    { heading: tally('rank'), cell: ({ rank }) => rank },
    { heading: tally('player'), names: true, cell: player },
    { heading: t('table.performance'), minor: true, cell: ({ performance }) => performance ?? '–' },
    { heading: t('table.points'), cell: ({ points }) => <b className={styles.points}>{points}</b> },
  ];
  return (
    <DataTable
      label={t('table.title')}
      columns={columns}
      rows={rows}
      keyOf={(row) => row.player}
      highlight={viewer?.id}
    />
  );
}
