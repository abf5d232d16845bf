import type { Tournament } from '@scorebook/contracts';
import { nameFits } from '@scorebook/domain/names';
import { searchMembers, setRegistration, showTournament, useRoster } from '@scorebook/ui-api';
import { Card, Choice, Muted } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { SearchBox } from '@scorebook/ui-people';
import { useNameOrder, useNames } from '@scorebook/ui-text';
import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import shared from '../styles/console.module.css';

const SUGGESTIONS = 5;
const CHECKING_IN = ['check-in'];

/** A start would leave out whoever is ticked but not saved yet. */
export function useIsCheckingIn(): boolean {
  return useIsMutating({ mutationKey: CHECKING_IN }) > 0;
}

/** The list before the start. Searching it also finds the members who are not on it. */
export function CheckIn({ tournament: { id, entrants } }: { tournament: Tournament }): ReactNode {
  const t = useText('consoleHall');
  const common = useText('common');
  const nameOf = useNames();
  const order = useNameOrder();
  const roster = useRoster();
  const [search, setSearch] = useState('');
  const [unsaved, setUnsaved] = useState<Readonly<Record<string, boolean>>>({});
  const [error, setError] = useState<unknown>();
  const client = useQueryClient();
  // One at a time and in order, each showing its own effect, so that a queue at the door does not swamp the page.
  const save = useMutation({
    mutationKey: CHECKING_IN,
    scope: { id: 'check-in' },
    mutationFn: ([player, checkedIn]: [string, boolean]) => setRegistration(id, player, checkedIn),
    onSuccess: () => showTournament(client, id),
  });

  const listed = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const isPresent = (player: string): boolean => unsaved[player] ?? listed.get(player)?.checkedIn ?? false;
  const others = search.trim()
    ? searchMembers(roster.data?.members ?? [], search).filter((member) => !listed.has(member.id))
    : [];
  const shown = [
    ...entrants.filter((entrant) => nameFits(nameOf(entrant), search)).sort((a, b) => order(nameOf(a), nameOf(b))),
    ...others.slice(0, SUGGESTIONS),
  ];

  function mark(player: string, checkedIn: boolean): void {
    setError(undefined);
    setUnsaved((earlier) => ({ ...earlier, [player]: checkedIn }));
    void save
      .mutateAsync([player, checkedIn])
      .catch(setError)
      .finally(() => setUnsaved(({ [player]: _, ...rest }) => rest));
  }

  function markFirstFound(): void {
    const first = search.trim() && shown.find((person) => !isPresent(person.id));
    if (!first) return;
    mark(first.id, true);
    setSearch('');
  }

  return (
    <Card
      title={t('checkIn.title', {
        count: entrants.filter(({ checkedIn }) => checkedIn).length,
        total: entrants.length,
      })}
    >
      <Muted>{t('checkIn.hint')}</Muted>
      <SearchBox value={search} onChange={setSearch} onEnter={markFirstFound} />
      <ErrorNotice error={error} />
      {shown.length === 0 && <Muted>{search ? common('noSuchMember') : t('checkIn.empty')}</Muted>}
      <div className={shared.roll}>
        {shown.map((person) => (
          <Choice
            key={person.id}
            type="checkbox"
            label={nameOf(person)}
            hint={!listed.has(person.id) && t('checkIn.notListed')}
            checked={isPresent(person.id)}
            onChange={({ target }) => mark(person.id, target.checked)}
          />
        ))}
      </div>
    </Card>
  );
}
