import type { Pool, Pools, Tournament } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { usePoolText } from '@scorebook/ui-fixtures';
import { setupStyles } from '@scorebook/ui-formats';
import { Choice, FieldGroup } from '@scorebook/ui-kit';
import { ErrorNotice, FormDialog } from '@scorebook/ui-page';
import { ReasonField } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useEventText } from '../wording/use-event-text';

interface Payment {
  readonly player: string;
  readonly paid: boolean;
  readonly reason?: string;
}

/** A tick for each entrant who has paid. Once the pool has closed for someone, a change takes a reason. */
export function Payers({ tournament, pools, pool }: { tournament: Tournament; pools: Pools; pool: Pool }): ReactNode {
  const t = useText('poolForm');
  const common = useText('common');
  const text = useEventText(tournament);
  const { hasPaid } = usePoolText();
  const [unsaved, setUnsaved] = useState<Readonly<Record<string, boolean>>>({});
  const [late, setLate] = useState<Payment>();
  const [error, setError] = useState<unknown>();
  const pay = ({ player, ...body }: Payment): Promise<void> =>
    writeMinimal('PUT /tournaments/{id}/pools/{number}/payers/{player}', {
      path: { id: tournament.id, number: pool.number, player },
      body,
    });
  const tick = useWrite(pay);
  const ruling = useWrite(pay, () => setLate(undefined));

  function mark(payment: Payment): void {
    setError(undefined);
    ruling.reset();
    if (pools.closed && !pools.open.includes(payment.player)) return setLate(payment);
    setUnsaved((earlier) => ({ ...earlier, [payment.player]: payment.paid }));
    void tick
      .mutateAsync(payment)
      .catch(setError)
      .finally(() => setUnsaved(({ [payment.player]: _, ...rest }) => rest));
  }

  return (
    <FieldGroup label={t('payers')}>
      <div className={setupStyles.presets}>
        {text
          .byName(tournament.entrants, ({ id }) => id)
          .map(({ id }) => (
            <Choice
              key={id}
              type="checkbox"
              label={text.name(id)}
              checked={unsaved[id] ?? hasPaid(pool, id)}
              onChange={({ target }) => mark({ player: id, paid: target.checked })}
            />
          ))}
      </div>
      <ErrorNotice error={error} />
      {late && (
        <FormDialog
          title={t(late.paid ? 'late.add' : 'late.remove', { name: text.name(late.player) })}
          status={ruling}
          submitLabel={common('save')}
          onSubmit={(field) => ruling.mutate({ ...late, reason: field('reason').trim() })}
          onCancel={() => setLate(undefined)}
        >
          <p>{t('late.why')}</p>
          <ReasonField hint={t('late.reasonHint')} />
        </FormDialog>
      )}
    </FieldGroup>
  );
}
