import type { Pool, Pools, Tournament } from '@scorebook/contracts';
import { useHasRole, useSession } from '@scorebook/ui-api';
import { useAnyPools, useEntrants, usePools, usePoolText } from '@scorebook/ui-fixtures';
import { customsOf } from '@scorebook/ui-formats';
import { Card, EmptyState, Facts, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { Coins } from 'lucide-react';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Payers } from './payers';
import { EditPoolsButton } from './pool-editor';

/** Members see them where there are any, and an arbiter also where the game has the custom. */
export function useHasPools(tournament: Tournament): boolean {
  const arbiter = useHasRole('arbiter');
  const offered =
    useSession().viewer !== null && customsOf(tournament).extras === true && !tournament.traits.continuous;
  const any = useAnyPools(tournament, offered && !arbiter);
  return offered && (arbiter || any);
}

export function PoolsView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('pools');
  const arbiter = useHasRole('arbiter');
  return (
    <Loaded query={usePools(tournament.id)}>
      {(pools) => {
        const edit = arbiter && <EditPoolsButton id={tournament.id} pools={pools} />;
        if (pools.items.length === 0) {
          return (
            <Card>
              <EmptyState icon={<Coins />} title={t('none')} text={t('rule')}>
                {edit}
              </EmptyState>
            </Card>
          );
        }
        return (
          <Stack>
            {pools.items.map((pool) => (
              <PoolCard key={pool.number} {...{ tournament, pools, pool }} />
            ))}
            <Muted>{t('rule')}</Muted>
            {edit && <Row>{edit}</Row>}
          </Stack>
        );
      }}
    </Loaded>
  );
}

function PoolCard({ tournament, pools, pool }: { tournament: Tournament; pools: Pools; pool: Pool }): ReactNode {
  const t = useText('pools');
  const format = useFormatter();
  const text = usePoolText();
  const entrants = useEntrants(tournament);
  const arbiter = useHasRole('arbiter');
  const payers = format.list(pool.paid.map(({ id }) => entrants.name(id)));
  return (
    <Card title={pool.label}>
      <Muted>{text.terms(pool)}</Muted>
      {pools.closed && pool.payouts.length > 0 && (
        <Facts
          items={pool.payouts.map(({ player }) => [
            entrants.name(player.id),
            <b key="amount">{t(pools.final ? 'wins' : 'soFar', { amount: text.wins(pool, player.id) ?? '' })}</b>,
          ])}
        />
      )}
      {arbiter ? <Payers {...{ tournament, pools, pool }} /> : <Facts items={[[t('paid'), payers || t('nobody')]]} />}
    </Card>
  );
}
