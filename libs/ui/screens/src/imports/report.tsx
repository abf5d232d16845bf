import type { ImportedMatch, ImportReport } from '@scorebook/contracts';
import { Badge, Button, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FindingList } from '../parts/finding-list';
import { Link, LinkButton } from '../parts/links';
import { Details } from '../parts/page';
import { replayUrl } from '../routes';
import { useGameText } from '../text/use-game-text';
import { useNames } from '../text/use-names';
import { useText } from '../text/use-text';
import styles from './report.module.css';

/** A large file holds thousands of matches, too many to lay out at once. */
const BATCH = 20;
const TONES = { added: 'accent', duplicate: 'neutral', refused: 'danger' } as const;

export function Report({ report: { added, duplicates, refused, matches } }: { report: ImportReport }): ReactNode {
  const t = useText('imports');
  const [shown, setShown] = useState(BATCH);
  return (
    <Stack>
      <Notice tone={refused > 0 ? 'warning' : added > 0 ? 'success' : 'info'}>
        <Details
          items={[
            t('added', { count: added }),
            duplicates > 0 && t('duplicates', { count: duplicates }),
            refused > 0 && t('refused', { count: refused }),
          ]}
        />
      </Notice>
      {matches.slice(0, shown).map((match, index) => (
        <MatchReport key={index} match={match} />
      ))}
      {matches.length > shown && (
        <Button onClick={() => setShown(shown * 2)}>{t('more', { count: matches.length - shown })}</Button>
      )}
    </Stack>
  );
}

function MatchReport({ match }: { match: ImportedMatch }): ReactNode {
  const t = useText('imports');
  const title = useText('match');
  const game = useGameText();
  const nameOf = useNames();
  const { status, matchId, problem, people, score, kind } = match;

  function resultOf({ result }: ImportedMatch['games'][number]): string {
    if (!result) return t('game.unfinished');
    if (result.winner === null || !people) return game.gameResult(kind, result);
    return t('game.won', { name: nameOf(people[result.winner]), result: game.gameResult(kind, result) });
  }

  return (
    <Stack gap="s">
      <Row justify="between">
        <div className={styles.heading}>
          <h3>{people ? title('title', { first: nameOf(people[0]), second: nameOf(people[1]) }) : t('unreadMatch')}</h3>
          <Row>
            <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
            {people && (
              <Muted>
                <Details items={[game.length(kind, match.length), t('score', { first: score[0], second: score[1] })]} />
              </Muted>
            )}
          </Row>
        </div>
        {matchId && (
          <LinkButton href={replayUrl(matchId)}>
            <Play />
            {t('replay')}
          </LinkButton>
        )}
      </Row>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {status !== 'refused' && people && (
        <div>
          {people.map((person, seat) => (
            <Muted key={seat}>{t(person.member ? 'member' : 'guest', { name: nameOf(person) })}</Muted>
          ))}
        </div>
      )}
      {status !== 'duplicate' && (
        <ol className={styles.games}>
          {match.games.map((each) => (
            <li key={each.game}>
              <div className={styles.game}>
                {matchId ? (
                  <Link href={replayUrl(matchId, each.game)}>{t('game.number', { number: each.game })}</Link>
                ) : (
                  <b>{t('game.number', { number: each.game })}</b>
                )}
                <span>{resultOf(each)}</span>
                <Badge tone={each.legal ? 'accent' : 'danger'}>{t(each.legal ? 'game.legal' : 'game.illegal')}</Badge>
              </div>
              <FindingList findings={each.findings} />
            </li>
          ))}
        </ol>
      )}
    </Stack>
  );
}
