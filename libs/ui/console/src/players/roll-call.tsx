import type { Entrant, Person, Tournament } from '@scorebook/contracts';
import { nameFits } from '@scorebook/domain/names';
import { searchMembers, useRoster } from '@scorebook/ui-api';
import { ABSENCES, excuseOf } from '@scorebook/ui-fixtures';
import { Button, Card, Choice, Muted, Row } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { SearchBox } from '@scorebook/ui-people';
import { useNameOrder, useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { LateEntryButton } from './late-entry';
import { isCheckingIn, useTicks, type Tick } from './use-ticks';
import styles from './roll-call.module.css';

const SUGGESTIONS = 5;

type Listed = Pick<Person, 'id' | 'name'>;

export function hasRollCall(tournament: Tournament): boolean {
  const { traits, next } = tournament;
  return isCheckingIn(tournament) || (traits.paired && (next === 'start' || next === 'pair'));
}

function savedTick(entrant: Entrant | undefined, round: number): Tick {
  if (!entrant) return 'away';
  const here = entrant.checkedIn && entrant.status === 'active' && !entrant.byes[round];
  return entrant.absences?.[round] ?? (here ? 'here' : 'away');
}

/** Who is here for the next round. Searching it also finds the members who are not on it. */
export function RollCall({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('rollCall');
  const hall = useText('consoleHall');
  const common = useText('common');
  const excuses = useText('excuses');
  const nameOf = useNames();
  const order = useNameOrder();
  const roster = useRoster();
  const ticks = useTicks(tournament);
  const [search, setSearch] = useState('');
  const { entrants, expected, published, traits, doubles } = tournament;
  const round = published + 1;
  const checkingIn = isCheckingIn(tournament);

  const entered = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const tickOf = ({ id }: Listed): Tick => ticks.unsaved[id]?.tick ?? savedTick(entered.get(id), round);
  const listed: Listed[] = [
    ...entrants.filter(({ status }) => status === 'active' || status === 'absent'),
    ...expected,
  ];
  const here = listed.filter((person) => tickOf(person) === 'here');
  // Whoever has said that they will be away is not ticked by the batch.
  const missing = listed.filter((person) => {
    const entrant = entered.get(person.id);
    return entrant && tickOf(person) !== 'here' && (excuseOf(entrant, round) ?? 'unexcused') === 'unexcused';
  });
  const others = (
    search.trim() && !doubles && !tournament.boards ? searchMembers(roster.data?.members ?? [], search) : []
  ).filter(({ id }) => !listed.some((each) => each.id === id) && entered.get(id)?.status !== 'disqualified');
  const shown = [
    ...listed.filter((person) => nameFits(nameOf(person), search)).sort((a, b) => order(nameOf(a), nameOf(b))),
    ...others.slice(0, SUGGESTIONS),
  ];

  function mark(people: readonly Listed[], tick: Tick): void {
    ticks.mark(
      people.map(({ id }) => id),
      tick,
    );
  }

  function markFirstFound(): void {
    // Enter on the name of someone who is here must not enter another member whose name is like it.
    const candidates = checkingIn || shown.length === 1 ? shown : shown.filter((person) => listed.includes(person));
    const first = search.trim() && candidates.find((person) => tickOf(person) !== 'here');
    if (!first) return;
    mark([first], 'here');
    setSearch('');
  }

  function noteOn(person: Listed): string | undefined {
    const entrant = entered.get(person.id);
    const bye = entrant?.byes[round];
    if (entrant?.status === 'withdrawn') return t('withdrawn');
    if (!entrant) return hall(listed.includes(person) ? 'checkIn.missing' : 'checkIn.notListed');
    return bye && tickOf(person) !== 'here' ? excuses(bye) : undefined;
  }

  function line(person: Listed): ReactNode {
    const tick = tickOf(person);
    const name = nameOf(person);
    return (
      <li key={person.id}>
        <Choice
          type="checkbox"
          label={name}
          hint={noteOn(person)}
          checked={tick === 'here'}
          onChange={({ target }) => mark([person], target.checked ? 'here' : 'away')}
        />
        {traits.absences && !checkingIn && tick !== 'here' && entered.has(person.id) && listed.includes(person) && (
          <select
            aria-label={t('absenceOf', { name })}
            value={tick === 'away' ? 'unexcused' : tick}
            onChange={({ target }) => mark([person], ABSENCES[target.selectedIndex] ?? 'away')}
          >
            {ABSENCES.map((kind) => (
              <option key={kind} value={kind}>
                {t(`absences.${kind}`)}
              </option>
            ))}
          </select>
        )}
      </li>
    );
  }

  const counts = { count: here.length, total: listed.length, round };
  return (
    <Card
      title={checkingIn ? hall('checkIn.title', counts) : t('title', counts)}
      action={!checkingIn && <LateEntryButton tournament={tournament} />}
    >
      <Muted>{checkingIn ? hall('checkIn.hint') : t('hint')}</Muted>
      <div className={styles.tools}>
        <SearchBox value={search} onChange={setSearch} onEnter={markFirstFound} />
        <Row>
          <Button disabled={missing.length === 0} onClick={() => mark(missing, 'here')}>
            {t('all')}
          </Button>
          <Button disabled={here.length === 0} onClick={() => mark(here, 'away')}>
            {t('none')}
          </Button>
        </Row>
      </div>
      <ErrorNotice error={ticks.error} />
      {shown.length === 0 && <Muted>{search ? common('noSuchMember') : hall('checkIn.empty')}</Muted>}
      <ul className={styles.roll} data-absences={traits.absences || undefined}>
        {shown.map(line)}
      </ul>
    </Card>
  );
}
