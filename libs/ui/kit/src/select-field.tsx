import type { ReactNode } from 'react';
import { Field } from './field';

interface SelectFieldProps<Value extends string> {
  label: string;
  hint?: string;
  /** What it means to choose nothing. */
  unset: string;
  values: readonly Value[];
  value: Value | undefined;
  nameOf: (value: Value) => string;
  onChange: (value: Value | undefined) => void;
}

/** A choice that may be left open. */
export function SelectField<Value extends string>({
  label,
  hint,
  unset,
  values,
  value,
  nameOf,
  onChange,
}: SelectFieldProps<Value>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <select value={value ?? ''} onChange={({ target }) => onChange(values.find((each) => each === target.value))}>
        <option value="">{unset}</option>
        {values.map((each) => (
          <option key={each} value={each}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </Field>
  );
}
