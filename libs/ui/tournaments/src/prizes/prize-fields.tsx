import type { Flight, PrizeRule, Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { findFormatUi } from '@scorebook/ui-formats';
import { Button, Field, Pair, Row, SelectField } from '@scorebook/ui-kit';
import { ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useEventText } from '../wording/use-event-text';
import styles from './prize-fields.module.css';

export interface PrizeDraft {
  readonly key: number;
  /** Empty for the usual one, which follows the rule. */
  readonly label: string;
  readonly value: string;
  readonly rule: PrizeRule;
}

/** The flights beside the main draw, whose winner has first place anyway. */
export function sideFlightsOf({ format, rules }: Tournament): Flight[] {
  return findFormatUi(format)?.sideFlights?.(rules) ?? [];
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
      <Field label={t('prizes.label')}>{typed('label', usualLabel)}</Field>
      <Pair>
        <RuleField tournament={tournament} rule={draft.rule} onChange={(rule) => onChange({ ...draft, rule })} />
        <Field label={t('prizes.value')}>{typed('value', t('prizes.valueExample'))}</Field>
      </Pair>
    </fieldset>
  );
}

function RuleField({
  tournament,
  rule,
  onChange,
}: {
  tournament: Tournament;
  rule: PrizeRule;
  onChange: (rule: PrizeRule) => void;
}): ReactNode {
  const t = useText('prizes');
  const text = useEventText(tournament);
  if (rule.type === 'special') {
    return (
      <SelectField
        label={t('prizes.winner')}
        unset={t('prizes.nobody')}
        values={text.byName(tournament.entrants, ({ id }) => id).map(({ id }) => id)}
        value={rule.player ?? undefined}
        nameOf={text.name}
        onChange={(player) => onChange({ type: 'special', player: player ?? null })}
      />
    );
  }
  if (rule.type === 'flight') {
    const flights = [...new Set([...sideFlightsOf(tournament), rule.section])];
    return (
      <Field label={t('prizes.flight')}>
        <select
          value={rule.section}
          onChange={({ target }) =>
            onChange({ type: 'flight', section: flights[target.selectedIndex] ?? rule.section })
          }
        >
          {flights.map((section) => (
            <option key={section} value={section}>
              {text.section(section)}
            </option>
          ))}
        </select>
      </Field>
    );
  }
  const byPlace = rule.type === 'place';
  return (
    <Field label={t(byPlace ? 'columns.place' : 'prizes.under')}>
      <input
        type="number"
        required
        min={byPlace ? 1 : 2}
        max={byPlace ? LIMITS.tournamentPlayers : 9999}
        defaultValue={byPlace ? rule.place : rule.under}
        onChange={({ target: { valueAsNumber, validity } }) =>
          validity.valid &&
          onChange(byPlace ? { type: 'place', place: valueAsNumber } : { type: 'rating', under: valueAsNumber })
        }
      />
    </Field>
  );
}
