import type { Congress, EntryFileQuery, EntryPreview } from '@scorebook/contracts';
import { Badge, Card, lineStyles, Muted } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { useFirst } from '@scorebook/ui-people';
import { useState, type ReactNode } from 'react';
import styles from '../congress.module.css';
import { useText } from '../messages';
import { SectionSelect } from '../section-select';
import { useTerms } from '../use-terms';

/** The section of some rows, from 1. With 0 a row is left out. */
export type Placed = Readonly<Record<number, number>>;
type Same = NonNullable<EntryFileQuery['same']>;

interface PreviewRowsProps {
  congress: Congress;
  rows: EntryPreview['rows'];
  same: Same;
  onSame: (same: Same) => void;
  onPlace: (row: number, section: number) => void;
}

export function PreviewRows({ congress, rows, same, onSame, onPlace }: PreviewRowsProps): ReactNode {
  const t = useText('entryFile');
  const desk = useText('congressDesk');
  const terms = useTerms();
  // Those that need a look come first, and stay in place once they are settled.
  const [doubtful] = useState(
    () =>
      new Set(
        rows
          .filter(({ status, near, misfit }) => status === 'left-out' || near.length > 0 || misfit)
          .map(({ row }) => row),
      ),
  );
  const [shown, more] = useFirst(
    rows.toSorted((a, b) => Number(doubtful.has(b.row)) - Number(doubtful.has(a.row))),
    30,
  );
  const indexOf = (id: string | null): number => congress.sections.findIndex(({ tournament }) => tournament.id === id);
  if (rows.length === 0) return null;
  return (
    <Card flush title={t('rows')}>
      <ul className={lineStyles.lines}>
        {shown.map(({ row, name, status, who, knownAs, near, fideId, rating, section, misfit }) => (
          <li key={row}>
            <div className={lineStyles.sentence}>
              <strong>{name}</strong>
              <Muted>
                <Details
                  items={[
                    t('row', { row }),
                    rating ?? desk('unrated'),
                    fideId && desk('fideId', { id: fideId }),
                    t(`who.${who}`),
                    knownAs && t('knownAs', { name: knownAs }),
                    misfit && <span className={styles.warning}>{terms.misfit(misfit)}</span>,
                  ]}
                />
              </Muted>
            </div>
            {near.length > 0 && (
              <select
                className={styles.picker}
                aria-label={t('whoIs', { name })}
                value={same.find((each) => each.row === row)?.member ?? ''}
                onChange={({ target }) =>
                  onSame([
                    ...same.filter((each) => each.row !== row),
                    ...(target.value ? [{ row, member: target.value }] : []),
                  ])
                }
              >
                <option value="">{t('maybeKnown')}</option>
                {near.map((person) => (
                  <option key={person.id} value={person.id}>
                    {person.name}
                  </option>
                ))}
                <option value="guest">{t('someoneElse')}</option>
              </select>
            )}
            {status === 'entered' ? (
              <Badge>{t('entered', { section: congress.sections[indexOf(section)]?.tournament.name ?? '' })}</Badge>
            ) : (
              <SectionSelect
                congress={congress}
                label={desk('sectionOf', { name })}
                value={section ?? ''}
                none={t('leaveOut')}
                onChange={(id) => onPlace(row, indexOf(id) + 1)}
              />
            )}
          </li>
        ))}
      </ul>
      <div className={lineStyles.inset}>{more}</div>
    </Card>
  );
}
