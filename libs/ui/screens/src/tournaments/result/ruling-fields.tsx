import type { Fixture, Tournament } from '@scorebook/contracts';
import { LIMITS, type BySeat } from '@scorebook/games-core';
import { Choice, Field, FieldGroup } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../../text/use-text';
import type { Entrants } from '../bracket/entrants';

export interface RulingFormProps {
  /** The fixture's address in the API. */
  path: string;
  tournament: Tournament;
  fixture: Fixture;
  players: BySeat<string>;
  entrants: Entrants;
  onClose: () => void;
}

const POLICIES = ['keep', 'void'] as const;

export function correctionOf(field: (name: string) => string): { reason?: string; dependents: 'keep' | 'void' } {
  return { reason: field('reason').trim() || undefined, dependents: field('dependents') === 'void' ? 'void' : 'keep' };
}

export function ReasonField(): ReactNode {
  const t = useText('result');
  return (
    <Field label={t('reason')} hint={t('reasonHint')}>
      <textarea name="reason" required rows={2} maxLength={LIMITS.noteLength} />
    </Field>
  );
}

/** Asks what a new winner does to the later matches that were begun on the old result. */
export function DependentsField({ fixture }: { fixture: Fixture }): ReactNode {
  const t = useText('result');
  const count = fixture.dependents.length;
  return (
    count > 0 && (
      <FieldGroup label={t('dependents', { count })}>
        {POLICIES.map((policy) => (
          <Choice
            key={policy}
            type="radio"
            name="dependents"
            value={policy}
            defaultChecked={policy === 'keep'}
            label={t(`${policy}.label`, { count })}
            hint={t(`${policy}.hint`)}
          />
        ))}
      </FieldGroup>
    )
  );
}
