import type { Fixture, Tournament } from '@scorebook/contracts';
import { useEdition, type AsOf } from '@scorebook/ui-api';
import { Card, EmptyState } from '@scorebook/ui-kit';
import { Loaded, Pages, type Heading, type Part } from '@scorebook/ui-page';
import { boardsOf, currentRound, isGame, useEventText, type Round } from '@scorebook/ui-tournaments';
import { FileQuestion } from 'lucide-react';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export interface SheetProps {
  tournament: Tournament;
  round: Round;
  /** Of a table that is not printed as it now stands. */
  asOf?: AsOf;
}

interface FrameProps extends SheetProps, Pick<Heading, 'title' | 'legend'> {
  parts: readonly Part[];
  landscape?: boolean;
  /** Shown instead of pages that would have nothing on them. */
  empty?: string;
}

function Framed({
  tournament,
  title,
  legend,
  parts,
  landscape,
  empty,
  edition,
}: FrameProps & Pick<Heading, 'edition'>): ReactNode {
  const t = useText('paper');
  const { about } = useEventText(tournament);
  if (parts.every(({ rows }) => rows === 0)) {
    return (
      <Card>
        <EmptyState icon={<FileQuestion />} title={t('empty.title')} text={empty ?? t('empty.games')} />
      </Card>
    );
  }
  return (
    <Pages heading={{ event: tournament.name, title, about, edition, legend }} parts={parts} landscape={landscape} />
  );
}

/** A sheet of one round's games. It has the revision of their pairing. */
export function RoundSheet(props: FrameProps): ReactNode {
  const t = useText('paper');
  const format = useFormatter();
  const { tournament, round } = props;
  const text = useEventText(tournament);
  const published = tournament.revisions.find((each) => each.round === round);
  if (!published) return <ResultsSheet {...props} stage={text.roundName(round)} />;
  const { revision, startsAt } = published;
  const start = startsAt
    ? [t('round.starts', { time: format.dateTime(new Date(startsAt), { timeStyle: 'short' }) })]
    : [];
  return <Framed {...props} edition={[text.roundName(round), ...start, t('revision', { revision })]} />;
}

function useStage({ tournament, round, asOf }: SheetProps): string {
  const t = useText('paper');
  const text = useEventText(tournament);
  const { status, fixtures } = tournament;
  const isOpen = (fixture: Fixture): boolean => fixture.status === 'open';
  if (tournament.traits.continuous) return t('round.played', { count: fixtures.filter(({ result }) => result).length });
  if (status === 'draft' || round === 0) return text.roundName(0);
  if (asOf?.as === 'published') return `${t('round.after', { round })} · ${t('round.published')}`;
  if (tournament.traits.anyOrder && status === 'running' && round === currentRound(tournament)) {
    const games = fixtures.filter(isGame);
    return t('round.league', { played: games.filter(({ result }) => result).length, games: games.length });
  }
  if (round !== 'due') return t(boardsOf(tournament, round).some(isOpen) ? 'round.during' : 'round.after', { round });
  const playing = fixtures.find(isOpen);
  return playing ? text.round(playing) : t('round.finished');
}

/**
 * A sheet that follows from the results. Each correction makes a new revision, and so does each of `edits`. A table of an
 * earlier `position` in the log has the revision that it had then.
 */
export function ResultsSheet({
  stage,
  edits = 0,
  position,
  ...props
}: FrameProps & { stage?: string; edits?: number; position?: number }): ReactNode {
  const t = useText('paper');
  const format = useFormatter();
  const reached = useStage(props);
  const past = props.asOf?.at !== undefined || props.asOf?.as === 'published';
  return (
    <Loaded query={useEdition(props.tournament.id, past ? position : undefined)}>
      {(edition) => {
        const revision = edits + edition.revision;
        const time = new Date(edition.changedAt);
        const then =
          props.asOf?.at !== undefined &&
          t('round.at', { time: format.dateTime(time, { dateStyle: 'medium', timeStyle: 'short' }) });
        return <Framed {...props} edition={[stage ?? (then || reached), t('revision', { revision })]} />;
      }}
    </Loaded>
  );
}
