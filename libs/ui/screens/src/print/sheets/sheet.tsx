import type { Fixture, HistoryEntry, Tournament } from '@scorebook/contracts';
import { Card, EmptyState } from '@scorebook/ui-kit';
import { FileQuestion } from 'lucide-react';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useHistory } from '../../api/tournaments';
import { Loaded } from '../../parts/loaded';
import { useText } from '../../text/use-text';
import type { Heading } from '../page-frame';
import { Pages } from '../pages';
import type { Part } from '../parts';
import { boardsOf, currentRound, isGame, type Round } from '../seating';
import { useEventText } from '../use-event-text';

export interface SheetProps {
  tournament: Tournament;
  round: Round;
}

interface FrameProps extends SheetProps, Pick<Heading, 'title' | 'legend'> {
  parts: readonly Part[];
  landscape?: boolean;
  /** Shown instead of pages that would have nothing on them. */
  empty?: string;
}

/** What makes an earlier printout of the results wrong, and not merely incomplete. */
const REVISING: readonly HistoryEntry['type'][] = ['correction', 'undo', 'cleared', 'voided', 'amended', 'rules'];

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

function useStage({ tournament, round }: SheetProps): string {
  const t = useText('paper');
  const text = useEventText(tournament);
  const { status, fixtures } = tournament;
  const isOpen = (fixture: Fixture): boolean => fixture.status === 'open';
  if (status === 'draft' || round === 0) return text.roundName(0);
  if (tournament.rules.league && status === 'running' && round === currentRound(tournament)) {
    const games = fixtures.filter(isGame);
    return t('round.league', { played: games.filter(({ result }) => result).length, games: games.length });
  }
  if (round !== 'due') return t(boardsOf(tournament, round).some(isOpen) ? 'round.during' : 'round.after', { round });
  const playing = fixtures.find(isOpen);
  return playing ? text.round(playing) : t('round.finished');
}

/** A sheet that follows from the results. Each correction makes a new revision, and so does each of `edits`. */
export function ResultsSheet({
  stage,
  edits = 0,
  ...props
}: FrameProps & { stage?: string; edits?: number }): ReactNode {
  const t = useText('paper');
  const reached = useStage(props);
  return (
    <Loaded query={useHistory(props.tournament.id)}>
      {({ items }) => {
        const revision = 1 + edits + items.filter(({ type }) => REVISING.includes(type)).length;
        return <Framed {...props} edition={[stage ?? reached, t('revision', { revision })]} />;
      }}
    </Loaded>
  );
}
