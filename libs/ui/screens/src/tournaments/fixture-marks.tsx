import type { Fixture, Tournament } from '@scorebook/contracts';
import { Badge, type BadgeTone } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { Link } from '../parts/links';
import { matchUrl, replayUrl } from '../routes';
import { useText } from '../text/use-text';
import { useFixtureText } from './fixture-text';
import { isBracket } from './formats';
import { useDay } from './use-day';

export interface FixtureProps {
  tournament: Tournament;
  fixture: Fixture;
}

export function awaitsTable({ tournament: { rules }, fixture }: FixtureProps): boolean {
  const { status, table, live, adjourned } = fixture;
  return rules.tables !== null && !rules.league && status === 'open' && table === null && !live && !adjourned;
}

/** Whatever is out of the ordinary about a fixture, and where and by when it is played. */
export function FixtureMarks({ tournament, fixture }: FixtureProps): ReactNode {
  const t = useText('tournament');
  const day = useDay();
  const text = useFixtureText(tournament);
  const { status, table, deadline, overdue } = fixture;
  const due = status !== 'done';
  const revision = tournament.revisions.find(({ round }) => round === fixture.round)?.revision ?? 1;

  const marks: [BadgeTone, string | false | null][] = [
    ['live', fixture.live && t('fixture.live')],
    ['accent', due && table !== null && t('fixture.table', { table })],
    ['neutral', awaitsTable({ tournament, fixture }) && t('fixture.notCalled')],
    [
      overdue ? 'danger' : 'neutral',
      due && deadline && t(overdue ? 'fixture.overdueSince' : 'fixture.due', { day: day(deadline) }),
    ],
    ['warning', fixture.changed && t('fixture.changed', { revision })],
    ['warning', fixture.corrected && !fixture.ratedAs && t('fixture.corrected')],
    ['warning', fixture.ratedAs && t('fixture.ratingOnly')],
    ['neutral', !isBracket(tournament) && text.leaver(fixture)],
    ['warning', fixture.annulled && fixture.result && t('fixture.annulled')],
    ['warning', fixture.ownResult && t('fixture.ownResult')],
    ['neutral', tournament.hasColours && fixture.result?.reversed === true && t('fixture.reversed')],
  ];
  return marks.map(
    ([tone, mark]) =>
      mark && (
        <Badge key={mark} tone={tone}>
          {mark}
        </Badge>
      ),
  );
}

export function FixtureLink({ fixture }: Pick<FixtureProps, 'fixture'>): ReactNode {
  const t = useText('tournament');
  const { viewer } = useSession();
  const { matchId, status, source, players, bye, cancelled } = fixture;
  if (!matchId || bye || cancelled) return null;
  const own = viewer !== null && players.includes(viewer.id);
  const recorded = source === 'online' || source === 'file';
  const link = status === 'done' ? (recorded ? 'replay' : 'details') : own ? 'play' : 'watch';
  return <Link href={link === 'replay' ? replayUrl(matchId) : matchUrl(matchId)}>{t(`fixture.${link}`)}</Link>;
}
