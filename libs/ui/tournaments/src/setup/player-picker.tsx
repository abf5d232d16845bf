import type { Member } from '@scorebook/contracts';
import { searchMembers, useHasRole } from '@scorebook/ui-api';
import { setupStyles, type Plan } from '@scorebook/ui-formats';
import { Button, Choice, Link, Muted, NumberField, numberOf, Row, SelectField, Stack } from '@scorebook/ui-kit';
import { Details, routes } from '@scorebook/ui-page';
import { SearchBox } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './player-picker.module.css';
import { useListedRatings } from './use-listed-ratings';

interface PlayerPickerProps {
  members: readonly Member[];
  choice: Plan['choice'];
  picked: readonly string[];
  onChange: (picked: string[]) => void;
}

export function PlayerPicker({ members, choice, picked, onChange }: PlayerPickerProps): ReactNode {
  const t = useText('tournamentForm');
  const common = useText('common');
  const nameOf = useNames();
  const admin = useHasRole('admin');
  const ratingsOf = useListedRatings(choice);
  const [search, setSearch] = useState('');
  const [category, setCategory] = useState<string>();
  const [band, setBand] = useState<Record<'from' | 'under', number | null>>({ from: null, under: null });
  const [lastTicked, setLastTicked] = useState<string>();
  const ratingOf = (member: Member): number => ratingsOf(member).outside ?? ratingsOf(member).club ?? 0;
  const categories = [...new Set(members.flatMap((member) => member.categories))].sort();
  const chosen = new Set(picked);
  const found = searchMembers(members, search)
    .filter((member) => !category || member.categories.includes(category))
    .filter((member) => ratingOf(member) >= (band.from ?? 0) && ratingOf(member) < (band.under ?? Infinity));
  const ids = found.map(({ id }) => id);
  const unpicked = ids.filter((id) => !chosen.has(id));

  /** At the door the arbiter types a few letters and Enter for each arrival. */
  function pickFirstFound(): void {
    if (search.trim() === '' || unpicked[0] === undefined) return;
    onChange([...picked, unpicked[0]]);
    setSearch('');
  }

  /** With Shift, a tick reaches back to the one before. */
  function tick(id: string, checked: boolean, shifted: boolean): void {
    const [at, before] = [ids.indexOf(id), shifted ? ids.indexOf(lastTicked ?? '') : -1];
    const run = before < 0 ? [id] : ids.slice(Math.min(at, before), Math.max(at, before) + 1);
    onChange(checked ? [...new Set([...picked, ...run])] : picked.filter((each) => !run.includes(each)));
    setLastTicked(id);
  }

  return (
    <Stack gap="s">
      <SearchBox value={search} onChange={setSearch} onEnter={pickFirstFound} />
      <div className={styles.filters}>
        {categories.length > 0 && (
          <SelectField
            label={t('filter.category')}
            unset={t('filter.any')}
            values={categories}
            value={category}
            nameOf={String}
            onChange={setCategory}
          />
        )}
        {members.some(ratingOf) &&
          (['from', 'under'] as const).map((end) => (
            <NumberField
              key={end}
              label={t(`filter.${end}`)}
              value={band[end] ?? ''}
              onChange={({ target }) => setBand({ ...band, [end]: numberOf(target.value) })}
              onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            />
          ))}
      </div>
      <div className={setupStyles.scroller}>
        {found.length === 0 && <Muted>{common('noSuchMember')}</Muted>}
        {found.map((member) => {
          const { club, outside } = ratingsOf(member);
          return (
            <div key={member.id} className={styles.member}>
              <Choice
                type="checkbox"
                label={nameOf(member)}
                checked={chosen.has(member.id)}
                onChange={({ target, nativeEvent }) =>
                  tick(member.id, target.checked, (nativeEvent as MouseEvent).shiftKey)
                }
              />
              <small>
                <Details items={[outside, club && t('filter.clubRating', { rating: String(club) })]} />
              </small>
            </div>
          );
        })}
      </div>
      <Row>
        <Button disabled={unpicked.length === 0} onClick={() => onChange([...picked, ...unpicked])}>
          {found.length < members.length ? t('pickShown', { count: found.length }) : t('pickAll')}
        </Button>
        <Button variant="quiet" disabled={picked.length === 0} onClick={() => onChange([])}>
          {t('pickNone')}
        </Button>
      </Row>
      {admin && (
        <Muted>
          <Link href={routes.members} target="_blank">
            {t('addMembers')}
          </Link>
        </Muted>
      )}
    </Stack>
  );
}
