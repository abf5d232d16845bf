import type { ImportedPerson, Person } from '@scorebook/contracts';
import { searchMembers } from '@scorebook/ui-api';
import { Button, Choice, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { SearchBox } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { Decisions, PersonChoice } from './job';
import { Ask, Fold, Rows } from './lists';
import { PersonDialog } from './person-dialog';
import styles from './imports.module.css';

const SEARCH_FROM = 10;
/** From so many names on, one tap can confirm them all. */
const MANY = 3;

interface Choosing {
  chosen: Decisions['people'];
  onChoose: (people: Decisions['people']) => void;
}

/** The names that are close to a member's, and those that the person has decided on. */
export function NearNames({ people, ...choosing }: Choosing & { people: readonly ImportedPerson[] }): ReactNode {
  const t = useText('imports');
  const { chosen, onChoose } = choosing;
  const near = people.filter(({ key, status }) => status === 'near' || Object.hasOwn(chosen, key));
  if (near.length === 0) return null;

  const open = near.filter(({ key }) => !Object.hasOwn(chosen, key));
  const single = open.flatMap(({ key, candidates: [only, rival], differs }) =>
    only && !rival && !differs ? [[key, only] as const] : [],
  );
  const chooseAll = (choices: (readonly [string, PersonChoice])[]): void =>
    onChoose({ ...chosen, ...Object.fromEntries(choices) });
  return (
    <Ask title={t('who.near', { count: near.length })} hint={t('who.nearHint')}>
      {open.length >= MANY && (
        <Row>
          {single.length > 1 && (
            <Button size="small" onClick={() => chooseAll(single)}>
              {t('who.confirmAll', { count: single.length })}
            </Button>
          )}
          <Button size="small" onClick={() => chooseAll(open.map(({ key }) => [key, 'guest']))}>
            {t('who.allGuests', { count: open.length })}
          </Button>
        </Row>
      )}
      <Rows items={near} size={5} keyOf={({ key }) => key}>
        {(line) => <NearName line={line} {...choosing} />}
      </Rows>
    </Ask>
  );
}

function NearName({ line, chosen, onChoose }: Choosing & { line: ImportedPerson }): ReactNode {
  const t = useText('imports');
  const nameOf = useNames();
  const name = useId();
  const choice = Object.hasOwn(chosen, line.key) ? chosen[line.key] : undefined;
  const choose = (next: PersonChoice): void => onChoose({ ...chosen, [line.key]: next });
  const picked = choice === 'guest' ? undefined : choice;
  // A report leaves the chosen person out of the candidates, and the buttons must keep their places.
  const [suggested] = useState(line.candidates);
  const all: (Person & { born?: string | null })[] = [...suggested, ...line.candidates, ...(picked ? [picked] : [])];
  const offered = all.filter(({ id }, at) => all.findIndex((other) => other.id === id) === at);
  return (
    <fieldset aria-labelledby={name}>
      <Stack gap="s">
        <div className={styles.line}>
          <div>
            <p id={name} className={styles.name}>
              {line.name}
            </p>
            <Muted>
              <Details
                items={[t('who.games', { count: line.games }), line.differs && t(`who.differs.${line.differs}`)]}
              />
            </Muted>
          </div>
          <PersonDialog label={t('who.other')} line={line} onChoose={choose} />
        </div>
        <div className={styles.options}>
          {offered.map((person) => (
            <Choice
              key={person.id}
              type="radio"
              name={name}
              label={nameOf(person)}
              hint={person.born ? t('who.born', { born: person.born }) : !person.member && t('who.knownGuest')}
              checked={picked?.id === person.id}
              onChange={() => choose(person)}
            />
          ))}
          <Choice
            type="radio"
            name={name}
            label={t('who.aGuest')}
            checked={choice === 'guest'}
            onChange={() => choose('guest')}
          />
        </div>
      </Stack>
    </fieldset>
  );
}

/** Every name of the file, guests first, since a member among them would go unrated. */
export function WhoIsWho({ people, choosing }: { people: readonly ImportedPerson[]; choosing?: Choosing }): ReactNode {
  const t = useText('imports');
  const nameOf = useNames();
  const [search, setSearch] = useState('');
  const [members, guests] = useMemo(
    () => [people.filter(({ status }) => status === 'member'), people.filter(({ status }) => status !== 'member')],
    [people],
  );
  const found = useMemo(
    () => (search ? searchMembers([...guests, ...members], search) : [...guests, ...members]),
    [guests, members, search],
  );
  if (people.length === 0) return null;

  const factsOf = ({ status, person, by, differs, games }: ImportedPerson): ReactNode[] => [
    t(`who.status.${status}`, { name: person ? nameOf(person) : '' }),
    by && by !== 'name' && t(`who.by.${by}`),
    differs && status !== 'member' && t(`who.differs.${differs}`),
    t('who.games', { count: games }),
  ];
  return (
    <Fold title={t('who.title')} note={t('people', { members: members.length, guests: guests.length })}>
      {people.length > SEARCH_FROM && <SearchBox value={search} onChange={setSearch} />}
      {found.length === 0 && <Muted>{t('who.nobody')}</Muted>}
      <Rows items={found} keyOf={({ key }) => key}>
        {(line) => (
          <div className={styles.line}>
            <div>
              <p className={styles.name}>{line.name}</p>
              <Muted>
                <Details items={factsOf(line)} />
              </Muted>
            </div>
            {choosing && (
              <PersonDialog
                label={t('who.change')}
                line={line}
                onChoose={(choice) => choosing.onChoose({ ...choosing.chosen, [line.key]: choice })}
              />
            )}
          </div>
        )}
      </Rows>
    </Fold>
  );
}
