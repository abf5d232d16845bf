import type { Person } from '@scorebook/contracts';
import { levelOf } from '@scorebook/games-core';
import { useNamesakes } from '@scorebook/ui-api';
import { useText } from '../messages';

export type NameOf = (person: Pick<Person, 'id' | 'name'>) => string;

/** Names as they are shown: namesakes are numbered, and an erased or unnamed person gets a stand-in. */
export function useNames(): NameOf {
  const t = useText('common');
  const namesakes = useNamesakes();
  return ({ id, name }) => {
    const level = levelOf(id);
    if (level) return t('computer', { level });
    if (name === null) return t('unnamed');
    const number = namesakes?.[id];
    return number ? t('namesake', { name, number }) : name;
  };
}
