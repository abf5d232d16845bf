import type { Congress, CongressEntry } from '@scorebook/contracts';
import { nameFits } from '@scorebook/domain/names';
import { setRegistration, useWrite, write } from '@scorebook/ui-api';
import { Badge, Button, Card, Choice, EmptyState, lineStyles, Link, Muted, Notice } from '@scorebook/ui-kit';
import { ConfirmButton, Details, ErrorNotice, playerUrl } from '@scorebook/ui-page';
import { useFirst } from '@scorebook/ui-people';
import { useNameOrder, useNames } from '@scorebook/ui-text';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from '../congress.module.css';
import { useText } from '../messages';
import { SectionSelect } from '../section-select';
import { useTerms } from '../use-terms';

const FILTERS = {
  missing: ({ checkedIn }: CongressEntry) => !checkedIn,
  misfits: ({ misfit }: CongressEntry) => misfit !== undefined,
};

/** Everyone of every section in one alphabet, as they come to the desk. */
export function EntryList({ congress, entries }: { congress: Congress; entries: readonly CongressEntry[] }): ReactNode {
  const t = useText('congressDesk');
  const compare = useNameOrder();
  const [search, setSearch] = useState('');
  const [filter, setFilter] = useState('');
  const renew = useWrite(() => write('POST /congresses/{id}/ratings', { path: { id: congress.id } }));
  const found = entries
    .filter((entry) =>
      filter === 'missing' || filter === 'misfits' ? FILTERS[filter](entry) : !filter || entry.section === filter,
    )
    .filter(({ player, fideId }) => nameFits(player.name ?? '', search) || fideId === search.trim())
    .sort((a, b) => compare(a.player.name ?? '', b.player.name ?? ''));
  const [shown, more] = useFirst(found, 40);
  const renewButton = entries.length > 0 &&
    congress.sections.some(({ tournament }) => tournament.status === 'draft') && (
      <Button
        size="small"
        variant="quiet"
        title={t('renewHint')}
        disabled={renew.isPending}
        onClick={() => renew.mutate()}
      >
        {t('renew')}
      </Button>
    );

  return (
    <Card flush title={t('entries', { count: entries.length })} action={renewButton}>
      <div className={lineStyles.inset}>
        <ErrorNotice error={renew.error} />
        {renew.data && <Notice tone="success">{t('renewed', { count: renew.data.changed })}</Notice>}
      </div>
      {entries.length === 0 ? (
        <EmptyState icon={<Users />} title={t('empty')} text={t('emptyHint')} />
      ) : (
        <div className={styles.filters}>
          <input
            type="search"
            aria-label={t('search')}
            placeholder={t('search')}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <select aria-label={t('filter')} value={filter} onChange={({ target }) => setFilter(target.value)}>
            <option value="">{t('everyone')}</option>
            {congress.sections.map(({ tournament: { id, name } }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            {(['missing', 'misfits'] as const).map((each) => (
              <option key={each} value={each}>
                {t(each, { count: entries.filter(FILTERS[each]).length })}
              </option>
            ))}
          </select>
        </div>
      )}
      <ul className={lineStyles.lines}>
        {shown.map((entry) => (
          <EntryLine key={`${entry.player.id} ${entry.section}`} {...{ congress, entry }} />
        ))}
      </ul>
      <div className={lineStyles.inset}>
        {entries.length > 0 && found.length === 0 ? <Muted>{t('nobody')}</Muted> : more}
      </div>
    </Card>
  );
}

function EntryLine({ congress, entry }: { congress: Congress; entry: CongressEntry }): ReactNode {
  const t = useText('congressDesk');
  const terms = useTerms();
  const { player, section, rating, title, club, fideId, checkedIn, misfit, status } = entry;
  const name = useNames()(player);
  const change = useWrite((perform: () => Promise<unknown>) => perform());
  const path = { id: congress.id, player: player.id };
  const tournament = congress.sections.find((each) => each.tournament.id === section)?.tournament;
  const alone = !tournament?.boards && !tournament?.doubles;
  return (
    <li>
      <div className={lineStyles.sentence}>
        <strong>
          {title} {alone ? <Link href={playerUrl(player.id)}>{name}</Link> : name}
        </strong>
        <Muted>
          <Details
            items={[
              rating ?? t('unrated'),
              club,
              fideId && t('fideId', { id: fideId }),
              alone && !player.member && t('guest'),
              status !== 'active' && t(`status.${status}`),
              misfit && <span className={styles.warning}>{terms.misfit(misfit)}</span>,
            ]}
          />
        </Muted>
        <ErrorNotice error={change.error} />
      </div>
      {tournament?.status === 'draft' && alone ? (
        <>
          {(congress.checkIn || !checkedIn) && (
            <Choice
              type="checkbox"
              label={t('here')}
              aria-label={t('hereOf', { name })}
              checked={checkedIn}
              onChange={({ target: { checked } }) => change.mutate(() => setRegistration(section, player.id, checked))}
            />
          )}
          <SectionSelect
            congress={congress}
            label={t('sectionOf', { name })}
            value={section}
            disabled={change.isPending}
            onChange={(to) =>
              change.mutate(() =>
                write('PUT /congresses/{id}/entries/{player}', { path, body: { section: to, from: section } }),
              )
            }
          />
          <ConfirmButton
            size="small"
            variant="quiet"
            label={t('remove.label')}
            question={t('remove.question', { name })}
            consequence={t('remove.consequence')}
            perform={() => write('DELETE /congresses/{id}/entries/{player}', { path, query: { section } })}
          />
        </>
      ) : (
        <>
          {!checkedIn && alone && tournament?.status === 'running' && (
            <Button
              size="small"
              disabled={change.isPending}
              onClick={() =>
                change.mutate(() =>
                  write('POST /congresses/{id}/entries', {
                    path: { id: congress.id },
                    body: { player: player.id, section, rating: rating ?? undefined },
                  }),
                )
              }
            >
              {t('enterLate')}
            </Button>
          )}
          <Badge>{tournament?.name}</Badge>
        </>
      )}
    </li>
  );
}
