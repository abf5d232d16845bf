import type { Match, Replay } from '@scorebook/contracts';
import { apiUrl } from '@scorebook/ui-api';
import { buttonClass, Disclosure, Facts, Field, LinkButton, Row, Stack } from '@scorebook/ui-kit';
import { Details, matchUrl, replayUrl } from '@scorebook/ui-page';
import { CorrectButton, Provenance, Ruling, SheetLink, Verdict, type Spot } from '@scorebook/ui-play';
import { MatchRatings } from '@scorebook/ui-ratings';
import { useMatchText } from '@scorebook/ui-text';
import { Download, Radio } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { useText } from '../messages';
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
            href={apiUrl('GET /matches/{id}/download', { path: { id: match.id }, query: { format } })}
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
