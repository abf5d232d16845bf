import type { Pools } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { OneOf } from '@scorebook/ui-formats';
import { Button, Field, IconButton, Pair, Row } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { ReasonField } from '@scorebook/ui-results';
import { Coins, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from '../prizes/prize-fields.module.css';

const SPLITS = ['100', '70/30', '60/40', '50/30/20'];

interface PoolDraft {
  /** Of a pool that exists, which keeps its payers. */
  readonly number?: number;
  readonly label: string;
  readonly stake: string;
  readonly split: string;
}

const NEW_POOL: PoolDraft = { label: '', stake: '', split: '100' };

export function EditPoolsButton({ id, pools }: { id: string; pools: Pools }): ReactNode {
  const t = useText('poolForm');
  // The list as it was when editing began, so that another arbiter's change is a conflict and is not overwritten.
  const [edited, setEdited] = useState<Pools>();
  return (
    <>
      <Button onClick={() => setEdited(pools)}>
        <Coins />
        {t('edit')}
      </Button>
      {edited && <Editor id={id} pools={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

function Editor({ id, pools, onClose }: { id: string; pools: Pools; onClose: () => void }): ReactNode {
  const t = useText('poolForm');
  const words = useText('pools');
  const common = useText('common');
  const [drafts, setDrafts] = useState<readonly PoolDraft[]>(() =>
    pools.items.length === 0
      ? [NEW_POOL]
      : pools.items.map((pool) => ({
          number: pool.number,
          label: pool.label,
          stake: String(pool.stake),
          split: pool.shares.join('/'),
        })),
  );
  const save = useWrite((reason: string) => {
    const items = drafts.map(({ number, label, stake, split }, index) => ({
      number,
      label: label.trim() || words('numbered', { number: index + 1 }),
      stake: Number(stake),
      shares: split.split('/').map(Number),
    }));
    return writeMinimal('PUT /tournaments/{id}/pools', {
      path: { id },
      body: { items, revision: pools.revision, reason: reason || undefined },
    });
  }, onClose);

  function fieldsOf(draft: PoolDraft, index: number): ReactNode {
    const change = (changed: Partial<PoolDraft>): void => setDrafts(drafts.with(index, { ...draft, ...changed }));
    const title = words('numbered', { number: index + 1 });
    return (
      <fieldset key={index} className={styles.prize} aria-label={title}>
        <header>
          <strong>{title}</strong>
          <IconButton label={t('remove')} onClick={() => setDrafts(drafts.toSpliced(index, 1))}>
            <Trash2 />
          </IconButton>
        </header>
        <Field label={t('label')}>
          <input
            value={draft.label}
            placeholder={title}
            maxLength={LIMITS.nameLength}
            onChange={({ target }) => change({ label: target.value })}
          />
        </Field>
        <Pair>
          <Field label={t('stake')}>
            <input
              type="number"
              required
              min={0.01}
              step={0.01}
              value={draft.stake}
              onChange={({ target }) => change({ stake: target.value })}
            />
          </Field>
          <OneOf
            label={t('split')}
            values={SPLITS}
            value={draft.split}
            nameOf={(split) => (split === '100' ? t('winnerTakesAll') : split)}
            onChange={(split) => change({ split })}
          />
        </Pair>
      </fieldset>
    );
  }

  return (
    <FormDialog
      title={t('edit')}
      status={save}
      submitLabel={common('save')}
      onSubmit={(field) => save.mutate(field('reason').trim())}
      onCancel={onClose}
    >
      {drafts.map(fieldsOf)}
      <Row>
        <Button onClick={() => setDrafts([...drafts, NEW_POOL])}>
          <Plus />
          {t('add')}
        </Button>
      </Row>
      {pools.closed && <ReasonField hint={t('late.why')} />}
    </FormDialog>
  );
}
