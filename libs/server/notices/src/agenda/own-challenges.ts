import { openChallenges, personsOf, type OpenChallenge, type TournamentState } from '@scorebook/domain';
import type { Agenda } from './agenda-reader';

/** A challenge within a tournament, which waits for this person's answer. */
export interface OwnChallenge extends OpenChallenge {
  readonly state: TournamentState;
  readonly opponents: readonly string[];
}

const unansweredIn = new WeakMap<TournamentState, OwnChallenge[]>();

function unanswered(state: TournamentState): OwnChallenge[] {
  const found =
    unansweredIn.get(state) ??
    openChallenges(state)
      .filter(({ fixture }) => fixture === null)
      .map((challenge) => ({ ...challenge, state, opponents: personsOf(state, challenge.challenger) }));
  unansweredIn.set(state, found);
  return found;
}

export function challengesTo({ ids, tournaments }: Agenda): OwnChallenge[] {
  return tournaments
    .flatMap(unanswered)
    .filter(({ state, defender }) => personsOf(state, defender).some((person) => ids.includes(person)));
}
