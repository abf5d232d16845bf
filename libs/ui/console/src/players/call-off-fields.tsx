import type { Tournament } from '@scorebook/contracts';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Choice, Notice } from '@scorebook/ui-kit';
import { useFormatter } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { useText } from '../messages';

interface CallOffProps {
  tournament: Tournament;
  /** The open fixtures that an entry into the bracket would send back to waiting. */
  callsOff: readonly string[];
  agreed: readonly string[];
  onChange: (agreed: string[]) => void;
}

export function CallOffFields({ tournament, callsOff, agreed, onChange }: CallOffProps): ReactNode {
  const t = useText('consolePlayers');
  const format = useFormatter();
  const entrants = useEntrants(tournament);
  return tournament.fixtures
    .filter(({ id }) => callsOff.includes(id))
    .map(({ id, players, table }) => (
      <Fragment key={id}>
        <Notice tone="warning">
          {t('late.callsOff', {
            names: format.list(players.flatMap((player) => (player ? entrants.name(player) : []))),
            table: table ?? 0,
          })}
        </Notice>
        <Choice
          type="checkbox"
          label={t('late.callOff')}
          checked={agreed.includes(id)}
          onChange={({ target }) => onChange(target.checked ? [...agreed, id] : agreed.filter((each) => each !== id))}
        />
      </Fragment>
    ));
}
