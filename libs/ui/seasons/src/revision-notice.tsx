import type { SeasonList } from '@scorebook/contracts';
import { Notice } from '@scorebook/ui-kit';
import { useFormats, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from './messages';
import { useSeasonText } from './use-season-text';
import styles from './seasons.module.css';

type Change = SeasonList['changes'][number];

/** Whether the list is published, why, and what changed since the revision before. */
export function RevisionNotice({ list }: { list: SeasonList }): ReactNode {
  const t = useText('seasons');
  const text = useSeasonText();
  const nameOf = useNames();
  const { dateTime, number } = useFormats();
  const { revision, revisions, changes } = list;
  const shown = revisions.find((each) => each.revision === revision);
  const superseded = shown && shown.revision < revisions.length;

  function lineText(line: Change['before']): string {
    if (!line) return t('changes.unlisted');
    return t(line.rank === null ? 'changes.unranked' : 'changes.ranked', {
      rank: line.rank ?? 0,
      total: number(line.total),
    });
  }

  function describe(change: Change): string {
    const [before, after] = [lineText(change.before), lineText(change.after)];
    return t(before === after ? 'changes.same' : 'changes.moved', { before, after });
  }

  return (
    <Notice tone={superseded ? 'warning' : shown ? 'success' : 'info'}>
      <p>
        <b>{text.version(list)}.</b>{' '}
        {shown
          ? t(`version.causes.${shown.cause}`, { when: dateTime(shown.at) })
          : t('version.unpublished', { revisions: revisions.length })}{' '}
        {superseded && t('version.superseded', { revision: revisions.length })}
      </p>
      {changes.length > 0 && (
        <details className={styles.changes}>
          <summary>{t('changes.title', { revision: revision === null ? revisions.length : revision - 1 })}</summary>
          <ul>
            {changes.map((change) => (
              <li key={change.player}>
                <b>{nameOf({ id: change.player, name: change.name })}:</b> {describe(change)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </Notice>
  );
}
