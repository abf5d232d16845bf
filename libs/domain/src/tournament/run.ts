import { knockoutBracket } from '@scorebook/competition';
import { ok, type BySeat, type Result } from '@scorebook/games-core';
import { derivedId, drawLot } from '@scorebook/ledger';
import { refuse } from '../refusals';
import type { FixtureResult, TournamentEvent } from './events';
import { evolveTournament } from './evolve';
import { dependentsByFixture, findFixture, isBye, playersOf, type FixtureState, type TournamentState } from './state';

const DRAW_RULES_VERSION = 1;

export interface Dependents {
  /** What a new winner does to later matches that were begun or decided. The others are always redrawn. */
  readonly policy: 'keep' | 'void';
  /** The ids of the open matches in which play has begun. */
  readonly begun: ReadonlySet<string>;
}

function opening({ id }: TournamentState, fixture: FixtureState, players: BySeat<string>): TournamentEvent {
  return {
    type: 'tournament.fixture-opened',
    data: { fixture: fixture.id, players, match: derivedId(`${id}/${fixture.id}/${fixture.openings}`) },
  };
}

/** The given events, then the byes, openings and finish that follow from them. */
function withConsequences(from: TournamentState, causes: readonly TournamentEvent[]): TournamentEvent[] {
  const events = [...causes];
  let state = causes.reduce(evolveTournament, from);
  const record = (event: TournamentEvent): void => {
    events.push(event);
    state = evolveTournament(state, event);
  };
  for (const fixture of state.fixtures.filter(({ status }) => status === 'waiting')) {
    const [first, second] = playersOf(state, fixture);
    const alone = first ?? second;
    if (first !== null && second !== null) {
      record(opening(state, fixture, [first, second]));
    } else if (alone !== null && isBye(fixture)) {
      record({ type: 'tournament.bye-given', data: { fixture: fixture.id, player: alone } });
    }
  }
  const allDone = state.fixtures.every(({ status }) => status === 'done');
  if (allDone !== (state.status === 'finished'))
    record({ type: allDone ? 'tournament.finished' : 'tournament.reopened', data: {} });
  return events;
}

/** `randomSeed` is used, and recorded, only when the draw is by lot. */
export function startTournament(state: TournamentState, randomSeed: string): Result<TournamentEvent[]> {
  if (state.status !== 'draft') return refuse('nothing-to-pair');
  const lot = state.draw === 'lot' ? randomSeed : null;
  const order = lot === null ? state.players : drawLot(lot, state.players);
  return ok(
    withConsequences(state, [
      {
        type: 'tournament.drawn',
        data: { rulesVersion: DRAW_RULES_VERSION, lot, order, fixtures: knockoutBracket(order) },
      },
    ]),
  );
}

export type SeatedFixture = FixtureState & {
  readonly seated: NonNullable<FixtureState['seated']>;
  readonly match: string;
};

/** The fixture, if it can take a result. */
export function seatedFixture(state: TournamentState, id: string): Result<SeatedFixture> {
  const fixture = findFixture(state, id);
  if (!fixture) return refuse('fixture-not-found');
  if (isBye(fixture)) return refuse('fixture-is-bye');
  const { seated, match } = fixture;
  return seated && match ? ok({ ...fixture, seated, match }) : refuse('fixture-not-open');
}

export function checkWinner({ seated }: SeatedFixture, winner: string | null): Result<string> {
  if (winner === null) return refuse('knockout-needs-winner');
  return seated.includes(winner) ? ok(winner) : refuse('winner-not-in-fixture');
}

/** Records a result that the fixture's match has accepted, and moves the bracket on. */
export function recordResult(
  state: TournamentState,
  result: FixtureResult,
  { policy, begun }: Dependents,
): TournamentEvent[] {
  const dependents = dependentsByFixture(state).get(result.fixture) ?? [];
  const [next] = dependents;
  const stands =
    !next || next.seated?.includes(result.winner) || findFixture(state, result.fixture)?.winner === result.winner;
  const kept = policy === 'keep' && (next?.status === 'done' || begun.has(next?.match ?? ''));
  const cleared = (stands || kept ? [] : dependents).flatMap(({ id, match }): TournamentEvent[] =>
    match ? [{ type: 'tournament.fixture-cleared', data: { fixture: id, match } }] : [],
  );
  return withConsequences(state, [{ type: 'tournament.result-recorded', data: result }, ...cleared]);
}

/** A knockout needs a winner, so a drawn match is played again with the colours reversed. */
export function replayDrawn(state: TournamentState, fixture: SeatedFixture): TournamentEvent[] {
  const [first, second] = fixture.seated;
  return [
    { type: 'tournament.match-drawn', data: { fixture: fixture.id, match: fixture.match } },
    opening(state, fixture, [second, first]),
  ];
}
