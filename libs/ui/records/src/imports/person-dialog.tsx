import type { ImportedPerson, Person } from '@scorebook/contracts';
import { usePeople } from '@scorebook/ui-api';
import { Badge, Button, Dialog, Muted, Stack, useSettled } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { SearchBox } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { PersonChoice } from './job';

const SUGGESTIONS = 6;

interface ChoosingProps {
  line: ImportedPerson;
  onChoose: (choice: PersonChoice) => void;
}

/** A button that lets any member, or any guest whom the club knows, be chosen for a name. */
export function PersonDialog({ label, line, onChoose }: ChoosingProps & { label: string }): ReactNode {
  const t = useText('imports');
  const common = useText('common');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" variant="quiet" onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Dialog
        open={open}
        title={t('who.question', { name: line.name })}
        closeLabel={common('close')}
        onClose={() => setOpen(false)}
      >
        <Search
          line={line}
          onChoose={(choice) => {
            setOpen(false);
            onChoose(choice);
          }}
        />
      </Dialog>
    </>
  );
}

function Search({ line, onChoose }: ChoosingProps): ReactNode {
  const t = useText('imports');
  const [name, setName] = useState('');
  const sought = useSettled(name.trim());
  return (
    <Stack>
      <SearchBox value={name} onChange={setName} />
      {sought ? <Found name={sought} onChoose={onChoose} /> : <People people={line.candidates} onChoose={onChoose} />}
      <Button variant="quiet" onClick={() => onChoose('guest')}>
        {t('who.keepGuest')}
      </Button>
    </Stack>
  );
}

function Found({ name, onChoose }: Pick<ChoosingProps, 'onChoose'> & { name: string }): ReactNode {
  const t = useText('imports');
  return (
    <Loaded query={usePeople(name)}>
      {(people) => (
        <>
          <People
            people={people.toSorted((a, b) => Number(b.member) - Number(a.member)).slice(0, SUGGESTIONS)}
            onChoose={onChoose}
          />
          {people.length === 0 && <Muted>{t('who.nobody')}</Muted>}
          {people.length > SUGGESTIONS && <Muted>{t('who.more')}</Muted>}
        </>
      )}
    </Loaded>
  );
}

function People({ people, onChoose }: Pick<ChoosingProps, 'onChoose'> & { people: readonly Person[] }): ReactNode {
  const t = useText('imports');
  const nameOf = useNames();
  return people.map((person) => (
    <Button key={person.id} onClick={() => onChoose(person)}>
      {nameOf(person)}
      {!person.member && <Badge>{t('who.knownGuest')}</Badge>}
    </Button>
  ));
}
