'use client';

import type { Action } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { BoardPage, BoardTools } from '../board/board-page';
import { MatchLoader, type MatchProps } from '../board/match-loader';
import { MoveList } from '../board/move-list';
import { OrientationButtons, useOrientation } from '../board/orientation';
import { Provenance } from '../board/provenance';
import { LinkButton } from '../parts/links';
import { replayUrl } from '../routes';
import { useMatchText } from '../text/use-match-text';
import { useText } from '../text/use-text';
import { ActionError } from './action-error';
import { Concede } from './concede';
import { Lobby } from './lobby';
import { Outcome, ResultPage } from './outcome';
import { boardActions, seatsOf, seatToAct } from './seats';
import { useAct } from './use-act';

export function MatchScreen(): ReactNode {
  return <MatchLoader>{(props) => <MatchPage {...props} />}</MatchLoader>;
}

export function MatchPage({ match, ui }: MatchProps): ReactNode {
  return match.result && match.games === 0 ? <ResultPage match={match} /> : <LiveMatch match={match} ui={ui} />;
}

function LiveMatch({ match, ui }: MatchProps): ReactNode {
  const t = useText('match');
  const { viewer } = useSession();
  const { names, title } = useMatchText(match);
  const orientation = useOrientation(match, ui.mirrorable);
  const act = useAct(match);
  const seats = seatsOf(match, viewer?.id);
  const toAct = seatToAct(match);
  const ownTurn = !match.oneDevice && toAct !== null && seats.includes(toAct);

  function onAction(seat: Seat, action: Action): Promise<boolean> {
    return act.mutateAsync({ seat, action }).then(
      () => true,
      () => false,
    );
  }

  return (
    <BoardPage
      match={match}
      documentTitle={ownTurn ? t('yourTurnTitle', { title }) : title}
      notice={
        match.phase === 'over' ? (
          <Outcome match={match} />
        ) : (
          match.phase !== 'play' && <Lobby match={match} seats={seats} act={act} />
        )
      }
      board={
        <ui.Table
          view={match.view}
          names={names}
          bottom={orientation.bottom}
          mirrored={orientation.mirrored}
          toAct={toAct}
          actions={boardActions(match, seats)}
          onAction={onAction}
        />
      }
    >
      <ActionError act={act} />
      <MoveList kind={match.kind} names={names} steps={match.steps} current={match.steps.length - 1} />
      <BoardTools>
        <OrientationButtons {...orientation} />
        {match.phase === 'play' && (
          <LinkButton variant="quiet" href={replayUrl(match.id)}>
            <History />
            {t('replaySoFar')}
          </LinkButton>
        )}
        <Concede match={match} seats={seats} />
      </BoardTools>
      <Provenance match={match} />
    </BoardPage>
  );
}
