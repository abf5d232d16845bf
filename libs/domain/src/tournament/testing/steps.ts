import {
  cancelTournament,
  canUndo,
  changeEntry,
  enterLate,
  readmitter,
  reEnter,
  reinstateTournament,
  setAbsence,
  traitsOf,
  undoResult,
} from '../../index';
import { NOBODY, type Event } from './event';
import { STEPS_WITHOUT_ROUNDS } from './without-rounds';

/** Something that happens to a tournament. `pick` chooses to whom, or to which game. */
export interface Step {
  readonly what:
    | 'result'
    | 'forfeit'
    | 'correct'
    | 'undo'
    | 'withdrawn'
    | 'active'
    | 'disqualified'
    | 'enter'
    | 're-enter'
    | 'absence'
    | 'cancel'
    | 'advance';
  readonly pick: number;
  readonly side: number | null;
  readonly policy: 'keep' | 'void';
}

const ABSENCES = ['excused', 'unexcused', 'club', null] as const;

export const partnerOf = (player: string) => `${player}-partner`;

/** A step that the tournament refuses changes nothing. */
export function take(event: Event, { what, pick, side, policy }: Step): unknown {
  const { state, decision } = event;
  const among = <Item>(items: readonly Item[]) => items[pick % items.length];
  const [open, done, player] = [among(event.open), among(event.games), among(state.players)!];
  switch (what) {
    case 'result':
    case 'forfeit':
      if (open) return event.result(open, side, what === 'forfeit');
      return state.status !== 'finished' && !traitsOf(state).continuous && event.nextRound();
    case 'advance':
      return STEPS_WITHOUT_ROUNDS[state.format]!(event, pick);
    case 'correct':
      return done && event.result(done, side, false, policy);
    case 'undo':
      if (!done || !canUndo(state, done)) return;
      return event.attempt(undoResult(decision, event.seated(done), { note: null }, { policy, begun: NOBODY }));
    case 'enter': {
      const newcomer = `p${state.players.length + 1}`;
      const partner = state.partners && partnerOf(newcomer);
      return event.attempt(enterLate(decision, { player: newcomer, partner, rating: null }, NOBODY));
    }
    case 're-enter': {
      const readmit = readmitter(state, NOBODY);
      const loser = among(state.players.filter((each) => readmit(each).ok));
      return loser && event.attempt(reEnter(decision, { player: loser }, NOBODY));
    }
    case 'absence':
      return event.attempt(setAbsence(state, player, state.published + (side ?? 1), among(ABSENCES)!));
    case 'cancel':
      event.must(cancelTournament(decision, 'why'));
      return event.must(reinstateTournament(event.decision));
    default: {
      const changed = changeEntry(decision, player, { status: what, forfeit: true, note: 'why' });
      return (changed.ok || changed.refusal.code !== 'entered-again') && event.must(changed);
    }
  }
}
