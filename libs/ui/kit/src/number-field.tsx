import type { ComponentProps, ReactNode } from 'react';
import { Field } from './field';

/** Null for a field that was left empty. */
export function numberOf(text: string): number | null {
  return text === '' ? null : Number(text);
}

export function NumberField({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<'input'>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <input type="number" inputMode="numeric" {...input} />
    </Field>
  );
}
