import { DataTable, Muted, Stack } from '@scorebook/ui-kit';
import { useMoneyText } from '@scorebook/ui-text';
import type { Paid, PrizeOutcome, PrizesOutcome } from '@scorebook/verify';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { labelOrId } from './label-or-id';

function Payouts({
  title,
  payouts,
  currency,
}: {
  title: string;
  payouts: readonly Paid[];
  currency?: string;
}): ReactNode {
  const t = useText('verify');
  const money = useMoneyText(currency);
  return (
    payouts.length > 0 && (
      <DataTable
        label={title}
        rows={payouts}
        keyOf={({ player }) => player}
        columns={[
          { heading: title, names: true, cell: ({ label, player }) => labelOrId(label, player) },
          { heading: t('club.amount'), cell: ({ amount }) => money(amount) },
        ]}
      />
    )
  );
}

export function ClubPrizes({ list: { final, currency, prizes, payouts, pools } }: { list: PrizesOutcome }): ReactNode {
  const t = useText('verify');
  const format = useFormatter();
  const money = useMoneyText(currency ?? undefined);

  function nameOf({ label, rule, amount }: PrizeOutcome): string {
    const name = label ?? t('club.prize', { type: rule.type, place: rule.type === 'place' ? rule.place : 0 });
    return amount ? `${name} (${money(amount)})` : name;
  }

  function winnersOf({ winners }: PrizeOutcome): string {
    if (!winners) return t('club.unknownWinner');
    return format.list(winners.map(({ label, player }) => labelOrId(label, player))) || t('club.nobody');
  }

  return (
    <Stack>
      {!final && <Muted>{t('club.soFar')}</Muted>}
      {prizes.length > 0 && (
        <DataTable
          label={t('club.prizes')}
          rows={prizes.map((prize, index) => ({ ...prize, index }))}
          keyOf={({ index }) => String(index)}
          columns={[
            {
              heading: t('club.prizes'),
              names: true,
              cell: (prize) => (
                <>
                  <Muted>{nameOf(prize)}</Muted>
                  {prize.winners ? winnersOf(prize) : <Muted>{winnersOf(prize)}</Muted>}
                </>
              ),
            },
          ]}
        />
      )}
      <Payouts title={t('club.money')} payouts={payouts ?? []} currency={currency ?? undefined} />
      {pools.map(({ number, label, payouts: shares }) => (
        <Payouts key={number} title={label ?? t('club.pool', { number })} payouts={shares} />
      ))}
    </Stack>
  );
}
