import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Entrant, Rules, Tournament } from '@scorebook/contracts';
import {
  currentStage,
  entryOf,
  freeBye,
  isCheckedIn,
  nextStepOf,
  pairingRisk,
  recordedGame,
  traitsOf,
  type Actor,
  type TournamentState,
} from '@scorebook/domain';
import { byesOf, scoringOf } from '@scorebook/formats-core';
import { announcementKey, Texts, today } from '@scorebook/server-kernel';
import { People, type PersonById } from '@scorebook/server-people';
import { tournamentRefusal } from '../refusals';
import { fixtureViews } from './fixture-views';
import { stageViews, traitsView } from './stage-views';
import { TournamentViews } from './tournament-views';

function rulesOf({ rules, players: entered, expected }: TournamentState): Rules {
  const listed = new Set([...entered, ...expected.map(({ player }) => player)]);
  const { scoringTenths: _, roundsSuitField: __, tiebreaks, forbidden, ...others } = rules;
  return {
    ...others,
    scoring: scoringOf(rules),
    tiebreaks: [...tiebreaks],
    forbidden: forbidden
      .map(({ players }) => players.filter((id) => listed.has(id)))
      .filter((group) => group.length > 1),
  };
}

function entrantsOf(state: TournamentState, person: PersonById): Entrant[] {
  return state.players.flatMap((player) => {
    const entry = entryOf(state, player);
    return entry
      ? {
          ...person(player),
          rating: entry.rating,
          status: entry.status,
          checkedIn: isCheckedIn(state, player),
          table: entry.table,
          byes: byesOf(entry),
        }
      : [];
  });
}

function lateEntryOf(state: TournamentState, begun: ReadonlySet<string>): Tournament['lateEntry'] {
  const bye = state.status === 'running' && freeBye(state, begun);
  return bye ? { fixture: bye.fixture.id, callsOff: bye.callsOff.map(({ id }) => id) } : null;
}

export class GetTournament extends Query<Tournament> {
  constructor(
    readonly id: string,
    readonly viewer: Actor | null = null,
  ) {
    super();
  }
}

@QueryHandler(GetTournament)
export class GetTournamentHandler implements IQueryHandler<GetTournament> {
  constructor(
    private readonly people: People,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id, viewer }: GetTournament): Promise<Tournament> {
    const { state, ...row } = await this.tournaments.read(id);
    const [summary] = await this.tournaments.summaries([row]);
    if (!summary) throw tournamentRefusal('tournament-not-found');
    const notes = state.notices.flatMap(({ note }) => note ?? []);
    const reasons = await this.people.reasonsFor(viewer, notes);
    const announcements = await this.texts.find<string>(notes.map(announcementKey));
    const missing = await this.people.remaining(state.expected.map(({ player }) => player));
    const expected = missing.filter((player) => !entryOf(state, player));
    const person = await this.people.lookUp([
      ...state.players,
      ...expected,
      ...state.requests.map(({ player }) => player),
    ]);
    const inPlay = await this.tournaments.matchesInPlay(id);
    const begun = new Set(inPlay.keys());
    return {
      ...summary,
      traits: traitsView(state, currentStage(state)),
      stage: currentStage(state),
      stages: stageViews(state, begun),
      draw: state.draw,
      lengths: [...state.lengths],
      options: state.options,
      clock: state.clock,
      rules: rulesOf(state),
      roundsSuitField: state.rules.roundsSuitField ?? false,
      finishedEarly: state.closed,
      lateEntry: lateEntryOf(state, begun),
      hasColours: !traitsOf(state).fromFile && recordedGame(state.kind).hasColours,
      entrants: entrantsOf(state, person),
      expected: expected.map(person),
      requests: state.requests.map((request) => ({ ...request, player: person(request.player) })),
      fixtures: fixtureViews(state, inPlay, today()),
      revisions: Object.entries(state.rounds)
        .map(([round, revision]) => ({ round: Number(round), ...revision }))
        .filter(({ round }) => round <= state.published),
      next: nextStepOf(state),
      pairingRisk: state.status === 'finished' ? null : pairingRisk(state),
      notices: state.notices.map(({ at, note, rules }) => ({
        at,
        changed: Object.keys(rules),
        reason: reasons.get(note) ?? null,
        announcement: announcements.get(announcementKey(note ?? '')) ?? null,
      })),
    };
  }
}
