import {
  findFixture,
  isForfeit,
  personsOf,
  playersOf,
  qualificationsOf,
  tournament,
  turnedRound,
  winnerOf,
  type FixtureResult,
  type FixtureState,
  type MatchState,
  type Qualifier,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { Damage, type Place } from '../fault';
import type { Entry } from '../files/event-reader';
import { eventOf, placeOf, sameJson, stampOf } from './entries';
import { PairingJudge } from './pairings/pairing-judge';
import type { Tally } from './tally';
import { addsUp, followsLineUps } from './team-checks';

type Players = readonly (string | null)[];

function samePlayers(first: Players, second: Players): boolean {
  return sameJson(first.toSorted(), second.toSorted());
}

/** Each group sends on those whom its table gives, or keeps those whom it had sent. */
function qualifiersFollowFromTables(state: TournamentState, stage: number, qualifiers: readonly Qualifier[]): boolean {
  const before = state.stages[stage]?.draw?.qualifiers;
  return (
    stage > 0 &&
    stage < state.stages.length &&
    qualificationsOf(state, stage - 1).every(({ group, qualifiers: due }) => {
      const ofGroup = (all: readonly Qualifier[]): Qualifier[] => all.filter((each) => each.group === group);
      return (
        sameJson(ofGroup(qualifiers), due) || (before !== undefined && sameJson(ofGroup(qualifiers), ofGroup(before)))
      );
    })
  );
}

function seatsRightPlayers(state: TournamentState, { type, data }: TournamentEvent): boolean {
  if (type === 'tournament.stage-drawn') return qualifiersFollowFromTables(state, data.stage, data.qualifiers);
  if (
    type !== 'tournament.fixture-opened' &&
    type !== 'tournament.fixture-restored' &&
    type !== 'tournament.team-match-opened'
  )
    return true;
  const fixture = findFixture(state, data.fixture);
  return fixture !== undefined && samePlayers(data.players, playersOf(state, fixture));
}

function agrees(
  state: TournamentState,
  result: FixtureResult,
  fixture: FixtureState,
  match: MatchState | null,
): boolean {
  const personFor = (entrant: string | null): string | null => entrant && personsOf(state, entrant)[0];
  const seated = fixture.seated?.map(personFor);
  if (!match?.result || match.result.reason === 'void' || !samePlayers(match.players, seated ?? [])) return false;
  const partners = fixture.seated?.map((entrant) => (entrant && personsOf(state, entrant)[1]) ?? null);
  if (!samePlayers(match.partners ?? [null, null], partners ?? [])) return false;
  if (personFor(result.winner) !== winnerOf(match) || (result.type !== 'played') !== isForfeit(match)) return false;
  if (!sameJson(result.losers?.map(personFor) ?? null, match.ruling?.losers ?? null)) return false;
  const { score } = match.result;
  if (result.score === null) return true;
  return score !== null && sameJson(result.score, match.players[0] === seated?.[0] ? score : turnedRound(score));
}

/** Follows one tournament, and throws `Damage` at an event that its lots, its draw or its matches do not bear out. */
export class TournamentJudge {
  state: TournamentState | null = null;
  private readonly places = new WeakMap<object, Place>();

  readonly pairings: PairingJudge;

  constructor(
    private readonly tally: Tally,
    matchOf: (id: string) => MatchState | null,
  ) {
    this.pairings = new PairingJudge(tally, matchOf);
  }

  take(entry: Entry): number {
    const { state } = this;
    const event = eventOf<TournamentEvent>(entry);
    if ((state === null) !== (event.type === 'tournament.created')) throw new Damage(entry, 'malformed-event');
    if (!state) this.tally.tournaments++;
    else if (!seatsRightPlayers(state, event) || !followsLineUps(state, event))
      throw new Damage(entry, 'wrong-players');
    if (event.type === 'tournament.result-recorded') this.places.set(event.data, placeOf(entry));
    if (event.type === 'tournament.team-match-scored' && event.data.result)
      this.places.set(event.data.result, placeOf(entry));
    this.state = tournament.evolve(state, event, stampOf(entry));
    this.pairings.take(entry, event, state, this.state);
    return 1;
  }

  /** Done at the end, since one commit may write a tournament's event before its match's. */
  disagreements(matchOf: (id: string) => MatchState | null): Damage[] {
    const { state } = this;
    if (!state) return [];
    return state.fixtures.flatMap((fixture) => {
      const result = fixture.results.at(-1);
      if (fixture.team)
        return addsUp(state, fixture) ? [] : new Damage((result && this.places.get(result)) ?? null, 'result-differs');
      if (!result) return [];
      this.tally.tournamentResults++;
      const sound = agrees(state, result, fixture, matchOf(fixture.match ?? ''));
      return sound ? [] : new Damage(this.places.get(result) ?? null, 'result-differs');
    });
  }
}
