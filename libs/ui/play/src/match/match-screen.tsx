'use client';

import type { Clock, Match } from '@scorebook/contracts';
import { isPractice, SEATS, type Seat } from '@scorebook/games-core';
import { hasRole, useSession } from '@scorebook/ui-api';
import { MatchProof } from '@scorebook/ui-audit';
import { Disclosure, LinkButton, Notice } from '@scorebook/ui-kit';
import { matchAuditUrl, replayUrl, WithId } from '@scorebook/ui-page';
import { keptSeat } from '@scorebook/ui-people';
import { useMatchText } from '@scorebook/ui-text';
import { Gavel, History } from 'lucide-react';
import { Suspense, useMemo, type ReactNode } from 'react';
import { BoardPage, BoardTools } from '../board/board-page';
import { LoadedMatch, type MatchProps } from '../board/match-loader';
import { OrientationButtons, useOrientation } from '../board/orientation';
import { Provenance } from '../board/provenance';
import { LastRepetition } from '../board/repetition';
import { SheetLink } from '../board/sheet-note';
import { ArbiterControls } from '../clock/arbiter-controls';
import { LiveClock } from '../clock/live-clock';
import { usePresence } from '../clock/use-presence';
import { mixesLinks } from '../dice/takes-part';
import { useLateLink } from '../dice/use-late-link';
import { useLiveBoard } from '../live/use-live-board';
import { useText } from '../messages';
import { linesOf } from '../moves/lines';
import { MoveList } from '../moves/move-list';
import { RulesButton } from '../rules/rules-link';
import { SoundButton, useSpeaker } from '../sound/sound';
import { ActionError } from './action-error';
import { Concede } from './concede';
import { DiceLink } from './dice-link';
import { BeforeFirstMove, BerserkMark, ComputerNotice, DiceKeeper, LateLink, TakebackRequest } from './lazy-parts';
import { Lobby } from './lobby';
import { EventsCard, Outcome, ResultPage } from './outcome';
import { PauseNotice } from './pause-notice';
import { isAwaited, seatsOf, seatToAct } from './seats';
import { SignedOut } from './signed-out';
import { TakebackButton } from './takeback-button';
import { Terms } from './terms';
import { useAct, type Act } from './use-act';
import { useBoardActions } from './use-board-actions';
import { useEnding } from './use-ending';
import { useKeepSeat } from './use-keep-seat';
import { usePhaseSounds } from './use-phase-sounds';
import { useWayBack } from './use-way-back';

export function MatchScreen(): ReactNode {
  return <WithId>{(id) => <MatchPage id={id} />}</WithId>;
}

function MatchPage({ id }: { id: string }): ReactNode {
  const { data, error, refetch } = useLiveBoard(id);
  const backTo = useWayBack(data?.match);
  return (
    <LoadedMatch query={{ data: data?.match, error, refetch }}>
      {({ match, ui }) =>
        match.result && match.games === 0 ? (
          <ResultPage match={match} backTo={backTo} />
        ) : (
          <LiveMatch match={match} ui={ui} backTo={backTo} />
        )
      }
    </LoadedMatch>
  );
}

function noticeOf(match: Match, seats: readonly Seat[], act: Act, backTo?: string): ReactNode {
  if (match.phase === 'over') return <Outcome match={match} backTo={backTo} />;
  if (match.phase !== 'play') return <Lobby match={match} seats={seats} act={act} />;
  return match.clock?.paused && <PauseNotice match={match} seats={seats} act={act} />;
}

/** What a player may do or has to answer beside the moves. */
function promptOf(match: Match, seats: readonly Seat[], act: Act): ReactNode {
  const { takebacks, phase } = match;
  const unmoved = seats.find((seat) => !match.steps.some((step) => step.seat === seat && 'move' in step.params));
  if (match.backToBack && !match.result && match.games <= 1 && unmoved !== undefined)
    return (
      <Suspense>
        <BeforeFirstMove match={match} seat={unmoved} act={act} />
      </Suspense>
    );
  if (isPractice(match))
    return (
      seats.length > 0 &&
      !match.result && (
        <Suspense>
          <ComputerNotice match={match} awaited={!seats.some((seat) => match.players[seat] === match.toAct)} />
        </Suspense>
      )
    );
  const asked = takebacks && (takebacks.offer !== null || seats.some((seat) => takebacks.asked[seat]));
  return (
    asked &&
    phase === 'play' &&
    !match.oneDevice && (
      <Suspense>
        <TakebackRequest match={match} seats={seats} act={act} />
      </Suspense>
    )
  );
}

function LiveMatch({ match, ui, backTo }: MatchProps & { backTo?: string }): ReactNode {
  const t = useText('match');
  const clockText = useText('clock');
  const { viewer } = useSession();
  const { names, title } = useMatchText(match);
  const orientation = useOrientation(match, ui.mirrorable);
  const speaker = useSpeaker();
  const act = useAct(match);
  const ending = useEnding(match);
  const lines = useMemo(() => linesOf(match.steps.map((step) => ({ step }))), [match.steps]);
  const seats = seatsOf(match, viewer?.id);
  const ownSeat = match.oneDevice ? null : (seats[0] ?? null);
  const { timeControl, receivedAt } = match;
  const playing = match.phase === 'play';
  const officiates = seats.length === 0 && hasRole(viewer, 'arbiter');
  // Once the match is over, the clocks show only the time that was left.
  const clock: Clock | null =
    match.clock && (match.result ? { ...match.clock, paused: null, away: [false, false] } : match.clock);
  const actions = useBoardActions(match, seats, act);
  const lateLink = useLateLink(match);
  usePresence(match, ownSeat !== null);
  usePhaseSounds(match, speaker);
  useKeepSeat(match, viewer?.id);
  const signedOut = !viewer && !match.result && keptSeat()?.match === match.id;

  const clockOf = (seat: Seat): ReactNode =>
    clock &&
    timeControl && (
      <>
        {match.berserk?.[seat] && (
          <Suspense>
            <BerserkMark name={names[seat]} />
          </Suspense>
        )}
        <LiveClock
          key={seat}
          {...{ clock, receivedAt, seat }}
          control={timeControl}
          name={names[seat]}
          onLow={seats.includes(seat) ? () => speaker.play('lowTime') : undefined}
        />
      </>
    );

  return (
    <BoardPage
      match={match}
      documentTitle={ownSeat !== null && isAwaited(match, ownSeat) ? t('yourTurnTitle', { title }) : title}
      notice={signedOut ? <SignedOut matchId={match.id} /> : noticeOf(match, seats, act, backTo)}
      controls={playing && clock && officiates && <ArbiterControls match={match} clock={clock} />}
      prompt={
        lateLink ? (
          <Suspense>
            <LateLink match={match} seats={seats} act={act} />
          </Suspense>
        ) : (
          promptOf(match, seats, act)
        )
      }
      board={
        <ui.Table
          view={match.view}
          names={names}
          bottom={orientation.bottom}
          mirrored={orientation.mirrored}
          toAct={seatToAct(match)}
          ending={ending}
          actions={actions}
          onAction={act.post}
          ownSeat={ownSeat}
          seatExtras={[clockOf(0), clockOf(1)]}
          onSound={speaker.play}
        />
      }
    >
      <ActionError act={act} />
      {ownSeat !== null && mixesLinks(match) && (
        <Suspense>
          <DiceKeeper key={`${match.id}:${ownSeat}`} match={match} seat={ownSeat} />
        </Suspense>
      )}
      {SEATS.filter((seat) => clock?.away[seat] && seat !== ownSeat).map((seat) => (
        <Notice key={seat} tone="warning">
          {clockText('away', { name: names[seat] })}
        </Notice>
      ))}
      {match.repeated && <LastRepetition match={match} />}
      <MoveList ui={ui} names={names} lines={lines} current={{ line: 0, step: match.steps.length - 1 }} />
      <BoardTools>
        <OrientationButtons {...orientation} />
        <SoundButton {...speaker} />
        <RulesButton kind={match.kind} variant={match.variant} />
        {playing && (
          <LinkButton variant="quiet" href={replayUrl(match.id)}>
            <History />
            {t('replaySoFar')}
          </LinkButton>
        )}
        {!match.result && <SheetLink match={match} variant="quiet" />}
        <TakebackButton match={match} seats={seats} act={act} />
        <Concede match={match} seats={seats} />
      </BoardTools>
      {officiates && playing && (
        <LinkButton href={matchAuditUrl(match.id)}>
          <Gavel />
          {t('auditAndRule')}
        </LinkButton>
      )}
      {officiates && match.games === 0 && <EventsCard match={match} />}
      {match.result && (
        <Suspense>
          <MatchProof match={match} />
          <DiceLink match={match} />
        </Suspense>
      )}
      {match.games > 0 && (
        <Disclosure summary={t('terms')}>
          <Terms kind={match.kind} settings={match.settings} clock={timeControl} />
        </Disclosure>
      )}
      <Provenance match={match} />
    </BoardPage>
  );
}
