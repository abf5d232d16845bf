import { termsOf, type LadderRules, type Terms } from '@scorebook/formats-ladder';
import type { ReactNode } from 'react';
import { OneOf } from '../../fields/rule-fields';
import { useText } from './messages';

export type Term = keyof Terms;

const CHOICES: { readonly [Name in Term]: readonly Terms[Name][] } = {
  reach: [1, 2, 3, 4, 5, 6, 10, 0],
  playDays: [0, 3, 7, 10, 14, 21, 28],
  onWin: ['take', 'swap'],
  onDraw: ['stay', 'below', 'up-one'],
  onRefusal: ['loss', 'drop'],
  refusalDrop: [1, 2, 3, 4, 5, 10],
  rechallenge: ['after-another', 'next-day', 'at-once'],
  idleDays: [7, 14, 21, 31, 62, 0],
  firstMove: ['challenger', 'alternating', 'choice'],
  selfEntry: [true, false],
};

/** Those that mean something under these rules. The games without draws have no first player either. */
export function termsInUse(rules: LadderRules, draws: boolean): Term[] {
  const unused = [...(draws ? [] : ['onDraw', 'firstMove']), ...(rules.onRefusal === 'drop' ? [] : ['refusalDrop'])];
  return (Object.keys(CHOICES) as Term[]).filter((name) => !unused.includes(name));
}

export function useTermText(): (name: Term, value: Terms[Term]) => string {
  const t = useText('ladder');
  return (name, value) =>
    t(`terms.${name}.value`, { value: typeof value === 'number' ? value : String(value).replace('-', '_') });
}

interface TermFieldsProps {
  names: readonly Term[];
  rules: LadderRules;
  onChange: (change: LadderRules) => void;
}

export function TermFields({ names, rules, onChange }: TermFieldsProps): ReactNode {
  const t = useText('ladder');
  const text = useTermText();
  const terms = termsOf(rules);
  return names.map((name) => {
    const values = new Map([...CHOICES[name], terms[name]].map((value) => [String(value), value]));
    return (
      <OneOf
        key={name}
        label={t(`terms.${name}.label`)}
        values={[...values.keys()]}
        value={String(terms[name])}
        nameOf={(key) => text(name, values.get(key) ?? terms[name])}
        onChange={(key) => onChange({ [name]: values.get(key) })}
      />
    );
  });
}
