import type { PanelProps } from '@scorebook/study';
import { ALL_PLAY, routeQuery } from '@scorebook/ui-api';
import { Muted, Notice, Segmented, Stack } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { PlayerFilter } from '@scorebook/ui-records';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import styles from './explorer.module.css';
import { GameList } from './game-list';
import { useText } from './messages';
import { MoveTable } from './move-table';
import { useFilter, type Side } from './use-filter';

const GAMES = { first: 8, more: 32, most: 200 };
const UPDATING_POLL_MS = 2000;

/** Backgammon's colours mean nothing, so there a player is on roll or not. */
function sidesOf(kind: string): Side[] {
  return kind === 'backgammon' ? ['to-move', 'waiting'] : ['white', 'black'];
}

export default function ExplorerPanel(props: PanelProps): ReactNode {
  const t = useText('explorer');
  const { kind, variant, text } = props.position;
  const sides = sidesOf(kind);
  const [{ player, side }, setFilter] = useFilter(sides);
  const [longer, setLonger] = useState({ text, limit: GAMES.first });
  const limit = longer.text === text ? longer.limit : GAMES.first;
  const query = useQuery({
    ...routeQuery('GET /positions', {
      query: { kind, variant, position: text, player, side, limit, stale: 'allow' },
      follows: ALL_PLAY,
    }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.updating ? UPDATING_POLL_MS : false),
  });
  const showMore = (): void => setLonger({ text, limit: Math.min(limit + GAMES.more, GAMES.most) });

  return (
    <div className={styles.panel} aria-busy={query.isPlaceholderData}>
      <Loaded query={query}>
        {(found) => (
          <>
            {found.updating && <Notice>{t('updating')}</Notice>}
            {found.moves.length > 0 && <MoveTable {...props} found={found} />}
            {found.total.games === 0 && (
              <Stack gap="s">
                <p>{t(player ? 'noneOfPlayer' : 'none')}</p>
                <Muted>{t('depth', { moves: found.depth / 2 })}</Muted>
              </Stack>
            )}
          </>
        )}
      </Loaded>
      <Stack gap="s">
        <PlayerFilter player={player} onChange={(id) => setFilter({ player: id })} />
        {player && (
          <Segmented
            label={t('side.label')}
            value={side ?? 'any'}
            options={(['any', ...sides] as const).map((value) => ({ value, label: t(`side.${value}`) }))}
            onChange={(value) => setFilter({ player, side: value === 'any' ? undefined : value })}
          />
        )}
      </Stack>
      {query.data && query.data.games.length > 0 && (
        <GameList
          kind={kind}
          found={query.data}
          onMore={query.data.total.games > limit && limit < GAMES.most ? showMore : undefined}
        />
      )}
    </div>
  );
}
