import type { Fixture, PathOf, Tournament } from '@scorebook/contracts';
import { LIMITS, type BySeat } from '@scorebook/games-core';
import { dependentsOf, type Entrants } from '@scorebook/ui-fixtures';
import { Choice, Field, FieldGroup } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { MatchNames } from './match-names';
import { useText } from './messages';

export interface RulingFormProps {
  /** The fixture's address in the API. */
  path: PathOf<'PATCH /tournaments/{id}/fixtures/{fixture}'>;
  tournament: Tournament;
  /** As the arbiter saw it on opening the form. */
  fixture: Fixture;
  players: BySeat<string>;
  entrants: Entrants;
  onClose: () => void;
}

const POLICIES = ['keep', 'void'] as const;

export type Policy = (typeof POLICIES)[number];

export function correctionOf(field: (name: string) => string): { reason?: string; dependents: Policy } {
  return { reason: field('reason').trim() || undefined, dependents: field('dependents') === 'void' ? 'void' : 'keep' };
}

export function ReasonField({ hint, optional }: { hint?: string; optional?: boolean }): ReactNode {
  const t = useText('result');
  return (
    <Field label={t(optional ? 'optionalReason' : 'reason')} hint={hint ?? t('reasonHint')}>
      <textarea name="reason" required={!optional} rows={2} maxLength={LIMITS.noteLength} />
    </Field>
  );
}

interface DependentsFieldProps {
  tournament: Tournament;
  fixture: Fixture;
  onChange?: (policy: Policy) => void;
}

/** Asks what a new winner does to the later matches that were begun on the old result. */
export function DependentsField({ tournament, fixture, onChange }: DependentsFieldProps): ReactNode {
  const t = useText('result');
  const dependents = dependentsOf(tournament, fixture);
  const count = dependents.length;
  const qualifying = (fixture.stage ?? 0) < tournament.stage;
  return (
    count > 0 && (
      <FieldGroup label={t(qualifying ? 'qualifying.dependents' : 'dependents', { count })}>
        <MatchNames tournament={tournament} ids={dependents} />
        {POLICIES.map((policy) => (
          <Choice
            key={policy}
            type="radio"
            name="dependents"
            value={policy}
            defaultChecked={policy === 'keep'}
            label={t(qualifying ? `qualifying.${policy}.label` : `${policy}.label`, { count })}
            hint={t(qualifying ? `qualifying.${policy}.hint` : `${policy}.hint`)}
            onChange={() => onChange?.(policy)}
          />
        ))}
      </FieldGroup>
    )
  );
}
