import type { ImportedMatch, ImportReport } from '@scorebook/contracts';
import { Button, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { Details } from '../parts/page';
import { useText } from '../text/use-text';
import { MatchReport } from './match-report';
import styles from './report.module.css';

/** A large file holds thousands of matches, too many to lay out at once. */
const PAGE_SIZE = 20;

function isFlagged({ status, games }: ImportedMatch): boolean {
  return status === 'added' && games.some(({ legal }) => !legal);
}

/** What needs the arbiter's eye comes first. */
function rankOf(match: ImportedMatch): number {
  if (match.status !== 'added') return match.status === 'refused' ? 0 : 4;
  return isFlagged(match) ? 1 : match.games.some(({ findings }) => findings.length > 0) ? 2 : 3;
}

function overviewOf(matches: readonly ImportedMatch[]): {
  ordered: ImportedMatch[];
  flagged: number;
  members: number;
  guests: number;
} {
  const added = matches.filter(({ status }) => status === 'added');
  const people = new Map(added.flatMap((match) => match.people ?? []).map(({ id, member }) => [id, member]));
  const members = [...people.values()].filter(Boolean).length;
  return {
    ordered: matches.toSorted((a, b) => rankOf(a) - rankOf(b)),
    flagged: added.filter(isFlagged).length,
    members,
    guests: people.size - members,
  };
}

export function Report({ report: { added, duplicates, refused, matches } }: { report: ImportReport }): ReactNode {
  const t = useText('imports');
  const { ordered, flagged, members, guests } = useMemo(() => overviewOf(matches), [matches]);
  const [start, setStart] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  const count = matches.length;
  const end = Math.min(start + PAGE_SIZE, count);

  function turnTo(first: number): void {
    setStart(first);
    list.current?.scrollIntoView();
  }

  return (
    <Stack>
      <Notice tone={refused + flagged > 0 ? 'warning' : added > 0 ? 'success' : 'info'}>
        <Details
          items={[
            t('added', { count: added }),
            flagged > 0 && t('flagged', { count: flagged }),
            duplicates > 0 && t('duplicates', { count: duplicates }),
            refused > 0 && t('refused', { count: refused }),
          ]}
        />
      </Notice>
      {count > 1 && (
        <Muted>
          <Details
            items={[added > 0 && t('people', { members, guests }), refused + flagged > 0 && t('problemsFirst')]}
          />
        </Muted>
      )}
      <ol ref={list} className={styles.matches}>
        {ordered.slice(start, end).map((match, index) => (
          <li key={start + index}>
            <MatchReport match={match} alone={count === 1} />
          </li>
        ))}
      </ol>
      {count > PAGE_SIZE && (
        <Row justify="between">
          <Muted>{t('page', { first: start + 1, last: end, count })}</Muted>
          <Row>
            <Button disabled={start === 0} onClick={() => turnTo(start - PAGE_SIZE)}>
              {t('previous')}
            </Button>
            <Button disabled={end === count} onClick={() => turnTo(end)}>
              {t('next')}
            </Button>
          </Row>
        </Row>
      )}
    </Stack>
  );
}
