import { LIMITS } from '@scorebook/games-core';
import type { ComponentProps, ReactNode } from 'react';
import { Field } from './field';

/** A required line of text, within the server's limit for names. */
export function NameField({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<'input'>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <input required maxLength={LIMITS.nameLength} pattern=".*\S.*" autoComplete="off" {...input} />
    </Field>
  );
}
