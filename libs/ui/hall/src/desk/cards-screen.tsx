'use client';

import type { Cards, Member } from '@scorebook/contracts';
import { hasRole, isOnLoopback, searchMembers, useHallAddress, useRoster, useWrite, write } from '@scorebook/ui-api';
import { Button, Choice, EmptyState, FieldGroup, Notice, Row } from '@scorebook/ui-kit';
import { NoHallAddress } from '@scorebook/ui-operations';
import { Form, Loaded, PrintDesk, routes } from '@scorebook/ui-page';
import { Restricted, SearchBox } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { IdCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { CardSheet } from './card-sheet';
import { useCardHolders } from './use-card-holders';
import styles from './hall.module.css';

export function CardsScreen(): ReactNode {
  return <Restricted to="arbiter">{(viewer) => <CardDesk viewer={viewer} />}</Restricted>;
}

function CardDesk({ viewer }: { viewer: Member }): ReactNode {
  const t = useText('hall');
  const roster = useRoster();
  const holders = useCardHolders();
  // A link is stored only as a hash, so the cards that were made exist nowhere but on this page.
  const [cards, setCards] = useState<Cards['items']>([]);
  const members = roster.data?.members ?? [];
  const allowed = members.filter(({ id, role }) => role === 'player' || id === viewer.id || hasRole(viewer, 'admin'));

  function add({ items }: Cards): void {
    setCards((earlier) => [...earlier.filter(({ member }) => !items.some((each) => each.member === member)), ...items]);
  }

  return (
    <PrintDesk
      title={t('cards.title')}
      back={{ href: routes.desk, label: t('desk.title') }}
      choices={
        <Loaded query={roster.data ? holders : { ...roster, data: undefined }}>
          {(held) => <Chooser members={allowed} holders={new Set(held.members)} onMade={add} />}
        </Loaded>
      }
    >
      {cards.length === 0 ? (
        <EmptyState icon={<IdCard />} title={t('cards.empty')} text={t('cards.emptyHint')} />
      ) : (
        <CardSheet cards={cards} members={members} />
      )}
    </PrintDesk>
  );
}

interface ChooserProps {
  members: readonly Member[];
  holders: ReadonlySet<string>;
  onMade: (cards: Cards) => void;
}

function Chooser({ members, holders, onMade }: ChooserProps): ReactNode {
  const t = useText('hall');
  const nameOf = useNames();
  const [search, setSearch] = useState('');
  const [changed, setChanged] = useState<Readonly<Record<string, boolean>>>({});
  const unreachable = useHallAddress() === null && isOnLoopback();
  const isChosen = ({ id, role }: Member): boolean => changed[id] ?? (role === 'player' && !holders.has(id));
  const chosen = members.filter(isChosen).map(({ id }) => id);
  const replaced = chosen.filter((id) => holders.has(id)).length;
  const setAll = (value: boolean): void => setChanged(Object.fromEntries(members.map(({ id }) => [id, value])));
  const make = useWrite(
    () => write('POST /hall/cards', { body: { members: chosen } }),
    (cards) => {
      setAll(false);
      onMade(cards);
    },
  );
  return (
    <Form
      status={make}
      submitLabel={t('cards.make', { count: chosen.length })}
      incomplete={chosen.length === 0}
      onSubmit={() => make.mutate()}
    >
      {unreachable && (
        <Notice tone="warning">
          <NoHallAddress />
        </Notice>
      )}
      <FieldGroup label={t('cards.who')}>
        <SearchBox value={search} onChange={setSearch} />
        <div className={styles.holders}>
          {searchMembers(members, search).map((member) => (
            <Choice
              key={member.id}
              type="checkbox"
              label={nameOf(member)}
              hint={holders.has(member.id) && t('cards.hasOne')}
              checked={isChosen(member)}
              onChange={({ target }) => setChanged({ ...changed, [member.id]: target.checked })}
            />
          ))}
        </div>
        <Row>
          <Button size="small" onClick={() => setAll(true)}>
            {t('cards.all')}
          </Button>
          <Button size="small" onClick={() => setAll(false)}>
            {t('cards.none')}
          </Button>
        </Row>
      </FieldGroup>
      {replaced > 0 && <Notice tone="warning">{t('cards.replaces', { count: replaced })}</Notice>}
    </Form>
  );
}
