import type { Member } from '@scorebook/contracts';
import { FieldGroup } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Options } from './options';

const OFFERED = 4;

interface PlayerFieldProps {
  label: string;
  members: readonly Member[];
  /** The likeliest first. */
  recent: readonly string[];
  value: string;
  onChange: (id: string) => void;
}

export function PlayerField({ label, members, recent, value, onChange }: PlayerFieldProps): ReactNode {
  const t = useText('record');
  const nameOf = useNames();
  const offered = [...new Set(recent)].flatMap((id) => members.find((each) => each.id === id) ?? []).slice(0, OFFERED);
  return (
    <FieldGroup label={label}>
      {offered.length > 0 && (
        <Options options={offered.map((each) => ({ value: each.id, label: nameOf(each) }))} {...{ value, onChange }} />
      )}
      {offered.length < members.length && (
        <select
          aria-label={label}
          value={offered.some(({ id }) => id === value) ? '' : value}
          onChange={({ target }) => onChange(target.value)}
        >
          <option value="">{t(offered.length > 0 ? 'someoneElse' : 'chooseMember')}</option>
          {members.map((member) => (
            <option key={member.id} value={member.id}>
              {nameOf(member)}
            </option>
          ))}
        </select>
      )}
    </FieldGroup>
  );
}
