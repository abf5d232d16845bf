import type { ComponentProps, ReactNode } from 'react';
import styles from './field.module.css';

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
}

/** Labels the one control inside it. */
export function Field({ label, hint, children }: Labelled & { children: ReactNode }): ReactNode {
  return (
    <div className={styles.field}>
      <label className={styles.field}>
        <span className={styles.label}>{label}</span>
        {children}
      </label>
      {hint && <p className={styles.hint}>{hint}</p>}
    </div>
  );
}

/** Labels several controls that answer one question. */
export function FieldGroup({ label, hint, children }: Labelled & { children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend className={styles.legend}>{label}</legend>
      <div className={styles.group}>
        {children}
        {hint && <p className={styles.hint}>{hint}</p>}
      </div>
    </fieldset>
  );
}

/** A checkbox or radio button whose whole row can be tapped. */
export function Choice({
  label,
  hint,
  ...input
}: Labelled & { type: 'checkbox' | 'radio' } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.choice}>
      <input {...input} />
      <span>
        {label}
        {hint && <span className={styles.hint}>{hint}</span>}
      </span>
    </label>
  );
}
