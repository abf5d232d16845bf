import type { ListedPlayer } from '@scorebook/contracts';
import { FIDE_SPEEDS } from '@scorebook/domain/federation';
import { routeQuery } from '@scorebook/ui-api';
import { Field, Muted, Stack, useSettled } from '@scorebook/ui-kit';
import { Details, ErrorNotice } from '@scorebook/ui-page';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import styles from '../federation.module.css';
import { useText } from '../messages';
import { useLists } from './use-lists';

export function ListedFacts({ player }: { player: ListedPlayer }): ReactNode {
  const t = useText('federation');
  const { id, federation, born, ratings, inactive } = player;
  const rated = FIDE_SPEEDS.flatMap((speed) => (ratings[speed] ? `${t(`speeds.${speed}`)} ${ratings[speed]}` : []));
  return (
    <Details
      items={[id, federation, born, ...(rated.length > 0 ? rated : [t('unrated')]), inactive && t('search.inactive')]}
    />
  );
}

interface ListMatchesProps {
  /** A name or an id, as it is being typed. */
  text: string;
  onPick?: (player: ListedPlayer) => void;
}

/** For officials, under any field in which a player is typed. It shows nothing in a club that has no list. */
export function ListMatches({ text, onPick }: ListMatchesProps): ReactNode {
  const t = useText('federation');
  const q = useSettled(text.trim().slice(0, 200));
  const enabled = Boolean(useLists().data?.items.length) && q.length > 1 && text.trim() !== '';
  const { data, error } = useQuery({
    ...routeQuery('GET /rating-lists/players', { query: { q }, follows: [] }),
    enabled,
    placeholderData: keepPreviousData,
  });
  if (!enabled) return null;
  if (!data) return <ErrorNotice error={error} />;
  if (data.items.length === 0) return <Muted>{t(data.more ? 'search.more' : 'search.none')}</Muted>;
  const Entry = onPick ? 'button' : 'div';
  return (
    <Stack gap="s">
      {onPick && <Muted>{t('search.pick')}</Muted>}
      <ul className={styles.matches} aria-label={t('search.found')} tabIndex={onPick ? undefined : 0}>
        {data.items.map((player) => (
          <li key={player.id}>
            <Entry className={styles.match} {...(onPick && { type: 'button', onClick: () => onPick(player) })}>
              <strong>{[player.title, player.name].filter(Boolean).join(' ')}</strong>
              <span className={styles.small}>
                <ListedFacts player={player} />
              </span>
            </Entry>
          </li>
        ))}
      </ul>
      {data.more && <Muted>{t('search.more')}</Muted>}
    </Stack>
  );
}

/** The matches with a field of their own, which a pick empties. */
export function ListSearch({
  initial = '',
  onPick,
}: Pick<ListMatchesProps, 'onPick'> & { initial?: string }): ReactNode {
  const t = useText('federation');
  const [text, setText] = useState(initial);
  if (!useLists().data?.items.length) return null;
  const pick = (player: ListedPlayer): void => {
    setText('');
    onPick?.(player);
  };
  return (
    <Stack gap="s">
      <Field label={t('search.label')}>
        <input
          type="search"
          autoComplete="off"
          placeholder={t('search.placeholder')}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </Field>
      <ListMatches text={text} onPick={onPick && pick} />
    </Stack>
  );
}
