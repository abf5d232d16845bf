import type { NameOrder } from '@scorebook/contracts';
import { givenNameIn, shortNameOf } from '@scorebook/domain/short-names';
import { Choice, FieldGroup } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const ORDERS: readonly NameOrder[] = ['given-first', 'family-first'];

export interface AgeAnswer {
  readonly child?: boolean;
  readonly names?: NameOrder;
}

interface ChildFieldsProps {
  name: string;
  value: AgeAnswer;
  onChange: (value: AgeAnswer) => void;
}

/** Asks whether someone is a child and, if so, which part of the name everyone will see. */
export function ChildFields({ name, value, onChange }: ChildFieldsProps): ReactNode {
  const t = useText('members');
  const shortIn = (order?: NameOrder): string => shortNameOf(name, givenNameIn(name, order));
  const orders = ORDERS.filter(() => shortIn('given-first') !== shortIn('family-first'));
  return (
    <>
      <FieldGroup label={t('child.question')}>
        {[false, true].map((child) => (
          <Choice
            key={String(child)}
            type="radio"
            name="child"
            label={t(child ? 'child.yes' : 'child.no')}
            hint={name && t('facts.shownAs', { name: child ? shortIn(value.names) : name })}
            checked={value.child === child}
            onChange={() => onChange({ ...value, child })}
          />
        ))}
      </FieldGroup>
      {value.child && orders.length > 0 && (
        <FieldGroup label={t('child.givenName')}>
          {orders.map((names) => (
            <Choice
              key={names}
              type="radio"
              name="names"
              label={givenNameIn(name, names)}
              checked={shortIn(names) === shortIn(value.names)}
              onChange={() => onChange({ ...value, names })}
            />
          ))}
        </FieldGroup>
      )}
    </>
  );
}
