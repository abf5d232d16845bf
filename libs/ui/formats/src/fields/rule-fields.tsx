import { findGameUi } from '@scorebook/ui-boards';
import { Field } from '@scorebook/ui-kit';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';

interface Labelled<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few values. A draft made through the API may hold another, which is then offered too. */
export function OneOf<Value extends string | number>(
  props: Labelled<Value> & { values: readonly Value[]; nameOf: (value: Value) => string },
): ReactNode {
  const { label, hint, value, values, nameOf, onChange } = props;
  const offered = values.includes(value) ? values : [...values, value];
  return (
    <Field label={label} hint={hint}>
      <select value={value} onChange={({ target }) => onChange(offered[target.selectedIndex] ?? value)}>
        {offered.map((each) => (
          <option key={each} value={each}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function LengthField({ kind, ...field }: Labelled<number> & { kind: string }): ReactNode {
  const game = useGameText();
  return (
    <OneOf {...field} values={findGameUi(kind)?.lengthChoices ?? []} nameOf={(length) => game.length(kind, length)} />
  );
}

/** A whole number that may be left empty; `placeholder` says what then applies. */
export function CountField(props: Labelled<number | undefined> & { max: number; placeholder: string }): ReactNode {
  const { label, hint, value, onChange, ...input } = props;
  return (
    <Field label={label} hint={hint}>
      <input
        type="number"
        min={1}
        value={value ?? ''}
        onChange={({ target }) => onChange(countFrom(target.value, input.max))}
        {...input}
      />
    </Field>
  );
}

/** Kept in range as it is typed, since the browser cannot point at a bad field inside a closed section. */
export function countFrom(text: string, max: number): number | undefined {
  const count = Math.floor(Number(text));
  return count >= 1 ? Math.min(count, max) : undefined;
}
