import type { Double, Doubles, MatchSummary } from '@scorebook/contracts';
import { useWrite } from '@scorebook/ui-api';
import { Button, Card, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ConfirmButton, ErrorNotice, Loaded } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import { useId, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { decideDoubles, useDoubles } from './api';
import { Rows } from './lists';
import { Version, Versions } from './versions';
import styles from './imports.module.css';

/** The search reads the whole archive, so it waits to be asked for. */
export function DoublesCard({ onMerged }: { onMerged: () => void }): ReactNode {
  const t = useText('imports');
  const [asked, setAsked] = useState(false);
  return (
    <Card title={t('doubles.title')} className={styles.job}>
      <Muted>{t('doubles.lead')}</Muted>
      {asked ? (
        <Search onMerged={onMerged} />
      ) : (
        <Row>
          <Button onClick={() => setAsked(true)}>{t('doubles.search')}</Button>
        </Row>
      )}
    </Card>
  );
}

function Search({ onMerged }: { onMerged: () => void }): ReactNode {
  return <Loaded query={useDoubles()}>{(doubles) => <Found {...doubles} onMerged={onMerged} />}</Loaded>;
}

function Found({ items, total, onMerged }: Doubles & { onMerged: () => void }): ReactNode {
  const t = useText('imports');
  if (items.length === 0) return <Notice tone="success">{t('doubles.none')}</Notice>;
  const agreeing = items.filter(({ resultsDiffer }) => !resultsDiffer);
  return (
    <Stack>
      <Row justify="between">
        <p role="status">
          {t(total > items.length ? 'doubles.first' : 'doubles.found', { total, count: items.length })}
        </p>
        {agreeing.length > 1 && (
          <ConfirmButton
            variant="primary"
            label={t(agreeing.length < items.length ? 'doubles.mergeAgreeing' : 'doubles.mergeAll', {
              count: agreeing.length,
            })}
            question={t('doubles.question', { count: agreeing.length })}
            consequence={t('doubles.consequence')}
            perform={() => decideDoubles(agreeing, true).finally(onMerged)}
          />
        )}
      </Row>
      <Rows items={items} size={5} keyOf={({ drop }) => drop.id}>
        {(double) => <Pair double={double} onMerged={onMerged} />}
      </Rows>
    </Stack>
  );
}

function Pair({ double, onMerged }: { double: Double; onMerged: () => void }): ReactNode {
  const t = useText('imports');
  const titleId = useId();
  const keepBoth = useWrite(() => decideDoubles([double], false));
  const { title } = useMatchText(double.keep);
  return (
    <div role="group" aria-labelledby={titleId}>
      <Stack gap="s">
        <p id={titleId} className={styles.name}>
          {title}
        </p>
        <Versions>
          <Stored source={t('doubles.stays')} match={double.keep} />
          <Stored source={t('doubles.goes')} match={double.drop} />
        </Versions>
        {double.resultsDiffer && <Notice tone="warning">{t('doubles.resultsDiffer')}</Notice>}
        <ErrorNotice error={keepBoth.error} />
        <Row>
          <ConfirmButton
            size="small"
            label={t('doubles.merge')}
            question={t('doubles.question', { count: 1 })}
            consequence={t('doubles.consequence')}
            perform={() => decideDoubles([double], true).finally(onMerged)}
          />
          <Button size="small" disabled={keepBoth.isPending} onClick={() => keepBoth.mutate()}>
            {t('doubles.distinct')}
          </Button>
        </Row>
      </Stack>
    </div>
  );
}

function Stored({ source, match }: { source: string; match: MatchSummary }): ReactNode {
  const t = useText('imports');
  const { outcome, day, occasion } = useMatchText(match);
  return (
    <Version
      source={source}
      outcome={outcome ?? t('outcome.none')}
      facts={[day, occasion, t(`doubles.origin.${match.origin}`)]}
      matchId={match.id}
    />
  );
}
