import type { MatchSummary } from '@scorebook/contracts';
import { isPractice } from '@scorebook/games-core';
import { useMatches } from '@scorebook/ui-api';
import { LinkButton, promptStyles } from '@scorebook/ui-kit';
import { Details, matchUrl } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** In order of urgency; the first three wait for the viewer. */
const SITUATIONS = ['yourTurn', 'next', 'challenged', 'theirTurn', 'sent', 'oneDevice'] as const;
type Situation = (typeof SITUATIONS)[number];

function situationOf(match: MatchSummary, viewerId: string): Situation {
  if (match.oneDevice || isPractice(match)) return 'oneDevice';
  if (match.phase === 'play') return match.toAct === viewerId ? 'yourTurn' : 'theirTurn';
  if (match.phase === 'challenge') return match.challenger === viewerId ? 'sent' : 'challenged';
  return 'next';
}

/** What the viewer has to play or answer; nothing at all when there is none. */
export function MyMatches({ viewerId }: { viewerId: string }): ReactNode {
  const t = useText('home');
  const { data: all = [] } = useMatches({ status: 'playing', player: viewerId }, [`turn:${viewerId}`]);
  // A tournament's match is on the card of its table, until it is played online.
  const data = all.filter(({ tournament, phase }) => tournament === null || phase === 'play');
  const urgency = (match: MatchSummary): number => SITUATIONS.indexOf(situationOf(match, viewerId));
  return (
    data.length > 0 && (
      <ul className={promptStyles.prompts} aria-label={t('mine')}>
        {data
          .toSorted((a, b) => urgency(a) - urgency(b))
          .map((match) => (
            <MyMatch key={match.id} match={match} viewerId={viewerId} urgent={urgency(match) < 3} />
          ))}
      </ul>
    )
  );
}

function MyMatch({ match, viewerId, urgent }: { match: MatchSummary; viewerId: string; urgent: boolean }): ReactNode {
  const t = useText('home');
  const text = useMatchText(match);
  const situation = situationOf(match, viewerId);
  const [own, other] = match.players[0] === viewerId ? ([0, 1] as const) : ([1, 0] as const);
  const score =
    match.phase === 'play' &&
    match.length !== 1 &&
    text.score &&
    t('score', { own: text.score[own], other: text.score[other] });

  return (
    <li className={promptStyles.prompt} data-urgent={urgent || undefined}>
      <div>
        <p className={promptStyles.situation}>{t(`situations.${situation}.label`)}</p>
        <h2>{t('against', { name: text.names[other] })}</h2>
        <p className={promptStyles.details}>
          <Details items={[text.occasion, ...text.terms, score]} />
        </p>
      </div>
      <LinkButton href={matchUrl(match.id)} variant={urgent ? 'primary' : 'secondary'}>
        {t(`situations.${situation}.action`)}
      </LinkButton>
    </li>
  );
}
