import type { ImportedMatch } from '@scorebook/contracts';
import { Badge, Link, LinkButton, Muted, Notice, Row, Stack, type BadgeTone } from '@scorebook/ui-kit';
import { Details, replayUrl } from '@scorebook/ui-page';
import { useGameText, useNames } from '@scorebook/ui-text';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Findings } from './lists';
import { flawOf } from './overview';
import { useLineText } from './use-line-text';
import styles from './imports.module.css';

const TONES: Partial<Record<ImportedMatch['status'], BadgeTone>> = {
  duplicate: 'neutral',
  skipped: 'neutral',
  conflict: 'warning',
  unclear: 'warning',
  refused: 'danger',
};

export type Tense = 'preview' | 'done';

interface MatchReportProps {
  match: ImportedMatch;
  tense: Tense;
  /** Takes the place of the way to the match. */
  action?: ReactNode;
}

export function FlawBadge({ games }: Pick<ImportedMatch, 'games'>): ReactNode {
  const t = useText('imports');
  const flaw = flawOf(games);
  return flaw && <Badge tone={flaw === 'errors' ? 'danger' : 'warning'}>{t(`game.${flaw}`)}</Badge>;
}

export function MatchReport({ match, tense, action }: MatchReportProps): ReactNode {
  const t = useText('imports');
  const game = useGameText();
  const text = useLineText(match);
  const { status, problem, people, kind, games, line, stored } = match;
  const matchId = tense === 'done' ? match.matchId : null;
  const only = games.length === 1 ? games[0] : undefined;
  const moves = games.some(({ plies }) => plies > 0);

  return (
    <Stack gap="s">
      <div className={styles.line}>
        <div className={styles.heading}>
          <p className={styles.name}>{text.title}</p>
          <Row>
            <Badge tone={TONES[status] ?? (flawOf(games) ? 'neutral' : 'accent')}>
              {t(status === 'added' && tense === 'preview' ? 'status.new' : `status.${status}`)}
            </Badge>
            {status !== 'refused' && <FlawBadge games={games} />}
          </Row>
        </div>
        {action}
        {matchId && (
          <LinkButton size="small" href={replayUrl(matchId)}>
            {moves && <Play />}
            {t(moves ? 'replay' : 'open')}
          </LinkButton>
        )}
      </div>
      <Muted>
        <Details
          items={[
            ...(people ? [text.outcome(match), ...text.occasion(match), game.variant(kind, match.variant)] : []),
            people && match.length > 1 && game.length(kind, match.length),
            t(games.length > 0 ? 'line' : 'row', { line }),
          ]}
        />
      </Muted>
      {status === 'corrected' && stored && <Muted>{t('replaces', { outcome: text.outcome(stored) })}</Muted>}
      {problem && <Notice tone={status === 'refused' ? 'danger' : 'warning'}>{problem}</Notice>}
      {status !== 'refused' && only && <Findings findings={only.findings} />}
      {games.length > 1 && <GameReports match={match} matchId={matchId} />}
    </Stack>
  );
}

function GameReports({
  match: { games, kind, people },
  matchId,
}: {
  match: ImportedMatch;
  matchId: string | null;
}): ReactNode {
  const t = useText('imports');
  const game = useGameText();
  const nameOf = useNames();

  function resultOf({ result }: ImportedMatch['games'][number]): string {
    if (!result) return t('game.unfinished');
    if (result.winner === null || !people) return game.gameResult(kind, result);
    return t('game.won', { name: nameOf(people[result.winner]), result: game.gameResult(kind, result) });
  }

  return (
    <ol className={styles.games}>
      {games.map((each, index) => (
        <li key={each.game}>
          <div className={styles.game}>
            {matchId ? (
              <Link href={replayUrl(matchId, index + 1)}>{t('game.number', { number: index + 1 })}</Link>
            ) : (
              <b>{t('game.number', { number: index + 1 })}</b>
            )}
            <span>{resultOf(each)}</span>
            {flawOf([each]) ? <FlawBadge games={[each]} /> : <Badge tone="accent">{t('game.legal')}</Badge>}
          </div>
          <Findings findings={each.findings} />
        </li>
      ))}
    </ol>
  );
}
