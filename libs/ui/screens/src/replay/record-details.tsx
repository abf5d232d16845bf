import type { Match, Replay } from '@scorebook/contracts';
import { buttonClass, Disclosure, Facts, Field, Row, Stack } from '@scorebook/ui-kit';
import { Download, Radio } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { apiUrl } from '../api/http';
import { matchPath } from '../api/matches';
import type { Spot } from '../board/lines';
import { Provenance, Ruling } from '../board/provenance';
import { MatchRatings } from '../match/on-demand';
import { Verdict } from '../match/verdict';
import { LinkButton } from '../parts/links';
import { Details } from '../parts/page';
import { CorrectButton } from '../results/correct-button';
import { matchUrl, replayUrl, withQuery } from '../routes';
import { SheetLink } from '../sheets/sheet-note';
import { useMatchText } from '../text/use-match-text';
import { useText } from '../text/use-text';
import { Findings } from './findings';

interface RecordDetailsProps {
  match: Match;
  replay: Replay;
  spot: Spot;
  /** The game's own ways of writing the position down. */
  position: ReactNode;
}

export function RecordDetails({ match, replay, spot, position }: RecordDetailsProps): ReactNode {
  const t = useText('replay');
  const { outcome, reason } = useMatchText(match);
  const tags = Object.entries(replay.tags);

  return (
    <Stack gap="s">
      {outcome ? (
        <strong>
          <Details items={[outcome, reason]} />
        </strong>
      ) : (
        <LinkButton variant="primary" href={matchUrl(match.id)}>
          <Radio />
          {t('live')}
        </LinkButton>
      )}
      <Ruling match={match} />
      <Verdict match={match} />
      {match.result && (
        <Suspense>
          <MatchRatings match={match} />
        </Suspense>
      )}
      <Provenance match={match} />
      <Row>
        {match.formats.map((format) => (
          <a
            key={format}
            className={buttonClass({})}
            href={withQuery(apiUrl(`${matchPath(match.id)}/download`), { format })}
            download
          >
            <Download role="img" aria-label={t('download')} />
            {t('format', { format: format.toUpperCase() })}
          </a>
        ))}
        <SheetLink match={match} />
        <CorrectButton match={match} />
      </Row>
      <Disclosure summary={t('share')}>
        <Field label={t('link')}>
          <input
            readOnly
            value={location.origin + replayUrl(match.id, replay.game, spot.step, spot.line)}
            onFocus={({ target }) => target.select()}
          />
        </Field>
        {position}
      </Disclosure>
      {replay.findings.length > 0 && (
        <Disclosure summary={t('findings', { count: replay.findings.length })}>
          <Findings match={match} findings={replay.findings} />
        </Disclosure>
      )}
      {tags.length > 0 && (
        <Disclosure summary={t('tags')}>
          <Facts items={tags} />
        </Disclosure>
      )}
    </Stack>
  );
}
