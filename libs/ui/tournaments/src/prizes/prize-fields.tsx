import type { PrizeRule, Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { Button, Field, Pair, Row } from '@scorebook/ui-kit';
import { ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { RuleFields } from './rule-fields';
import styles from './prize-fields.module.css';

export interface PrizeDraft {
  readonly key: number;
  /** Empty for the usual one, which follows the rule. */
  readonly label: string;
  readonly amount: number | null;
  readonly value: string;
  readonly rule: PrizeRule;
}

interface PrizeFieldsProps {
  tournament: Tournament;
  draft: PrizeDraft;
  number: number;
  usualLabel: string;
  onChange: (draft: PrizeDraft) => void;
  onRaise: () => void;
  onRemove: () => void;
}

export function PrizeFields({
  tournament,
  draft,
  number,
  usualLabel,
  onChange,
  onRaise,
  onRemove,
}: PrizeFieldsProps): ReactNode {
  const t = useText('prizes');
  const typed = (part: 'label' | 'value', placeholder: string): ReactNode => (
    <input
      value={draft[part]}
      placeholder={placeholder}
      maxLength={LIMITS.nameLength}
      onChange={({ target }) => onChange({ ...draft, [part]: target.value })}
    />
  );
  const whom = (
    <>
      <RuleFields tournament={tournament} rule={draft.rule} onChange={(rule) => onChange({ ...draft, rule })} />
      <Field label={t('prizes.label')}>{typed('label', usualLabel)}</Field>
    </>
  );
  return (
    <fieldset className={styles.prize} aria-label={t('prizes.number', { number })}>
      <header>
        <strong>
          {number}. {t(`prizes.types.${draft.rule.type}`)}
        </strong>
        <Row>
          <Button
            variant="quiet"
            disabled={number === 1}
            aria-label={t('prizes.raise')}
            title={t('prizes.raise')}
            onClick={onRaise}
          >
            <ArrowUp />
          </Button>
          <Button variant="quiet" aria-label={t('prizes.remove')} title={t('prizes.remove')} onClick={onRemove}>
            <Trash2 />
          </Button>
        </Row>
      </header>
      {draft.rule.type === 'place' ? <Pair>{whom}</Pair> : whom}
      <Pair>
        <Field label={t('prizes.amount')}>
          <input
            type="number"
            inputMode="decimal"
            min={0.01}
            step={0.01}
            defaultValue={draft.amount ?? ''}
            onChange={({ target }) => onChange({ ...draft, amount: target.valueAsNumber || null })}
          />
        </Field>
        <Field label={t('prizes.value')}>{typed('value', t('prizes.valueExample'))}</Field>
      </Pair>
    </fieldset>
  );
}
