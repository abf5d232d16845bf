import type { Flight, PrizeRule, Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { findFormatUi, OneOf } from '@scorebook/ui-formats';
import { Field, Pair, SelectField } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useEventText } from '../wording/use-event-text';

/** The flights beside the main draw, whose winner has first place anyway. */
export function sideFlightsOf({ format, rules }: Tournament): Flight[] {
  return findFormatUi(format)?.sideFlights?.(rules) ?? [];
}

interface LimitProps {
  label: string;
  value: number | undefined;
  range: readonly [number, number];
  required?: boolean;
  onChange: (value: number | undefined) => void;
}

function Limit({ label, value, range: [min, max], required, onChange }: LimitProps): ReactNode {
  return (
    <Field label={label}>
      <input
        type="number"
        {...{ min, max, required }}
        defaultValue={value}
        onChange={({ target }) => onChange(target.valueAsNumber || undefined)}
      />
    </Field>
  );
}

/** Whom a prize is for. */
export function RuleFields({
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
  switch (rule.type) {
    case 'place':
      return (
        <Limit
          required
          label={t('columns.place')}
          range={[1, LIMITS.tournamentPlayers]}
          value={rule.place}
          onChange={(place = rule.place) => onChange({ ...rule, place })}
        />
      );
    case 'rating':
      return (
        <Pair>
          <Limit
            label={t('prizes.from')}
            range={[2, 9999]}
            value={rule.from}
            onChange={(from) => onChange({ ...rule, from })}
          />
          <Limit
            required
            label={t('prizes.under')}
            range={[2, 9999]}
            value={rule.under}
            onChange={(under = rule.under) => onChange({ ...rule, under })}
          />
        </Pair>
      );
    case 'age':
      return (
        <Pair>
          <Limit
            label={t('prizes.ageFrom')}
            range={[1, 120]}
            value={rule.from}
            onChange={(from) => onChange({ ...rule, from })}
          />
          <Limit
            required={!rule.from}
            label={t('prizes.ageUnder')}
            range={[1, 120]}
            value={rule.under}
            onChange={(under) => onChange({ ...rule, under })}
          />
        </Pair>
      );
    case 'sex':
      return (
        <OneOf
          label={t('prizes.for')}
          values={['w', 'm'] as const}
          value={rule.sex}
          nameOf={(sex) => t(`prizes.sexes.${sex}`)}
          onChange={(sex) => onChange({ ...rule, sex })}
        />
      );
    case 'club':
      return (
        <Field label={t('prizes.club')}>
          <input
            required
            maxLength={LIMITS.nameLength}
            value={rule.club}
            onChange={({ target }) => onChange({ ...rule, club: target.value })}
          />
        </Field>
      );
    case 'flight':
      return (
        <OneOf
          label={t('prizes.flight')}
          values={sideFlightsOf(tournament)}
          value={rule.section}
          nameOf={text.section}
          onChange={(section) => onChange({ ...rule, section })}
        />
      );
    case 'special':
      return (
        <SelectField
          label={t('prizes.winner')}
          unset={t('prizes.nobody')}
          values={text.byName(tournament.entrants, ({ id }) => id).map(({ id }) => id)}
          value={rule.player ?? undefined}
          nameOf={text.name}
          onChange={(player) => onChange({ ...rule, player: player ?? null })}
        />
      );
  }
}
