import { Injectable } from '@nestjs/common';
import type { Outline, Rules, Tournament } from '@scorebook/contracts';
import {
  currentStage,
  entryOf,
  freeBye,
  nextStepOf,
  pairingRisk,
  readmitter,
  recordedGame,
  traitsOf,
  type Actor,
  type TournamentState,
} from '@scorebook/domain';
import { fromTenths } from '@scorebook/formats-core';
import { announcementKey, Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { tournamentRefusal } from '../refusals';
import { allFixtures } from './round-views';
import { stageViews, traitsView } from './stage-views';
import { summaryOf } from './summary';
import { teamRulesView } from './team-views';
import type { Parts } from './tournament-parts';
import { TournamentViews } from './tournament-views';
import type { Reasons } from './view-with-reasons';
import { lookUpEntrants } from './entrant-names';

function rulesOf(state: TournamentState): Rules {
  const { rules, players: entered, expected } = state;
  const listed = new Set([...entered, ...expected.map(({ player }) => player)]);
  const { scoringTenths, roundsSuitField: _, teams: __, tiebreaks, forbidden, ...others } = rules;
  return {
    ...others,
    scoring: fromTenths(scoringTenths),
    teamRules: teamRulesView(state),
    tiebreaks: [...tiebreaks],
    forbidden: forbidden
      .map(({ players }) => players.filter((id) => listed.has(id)))
      .filter((group) => group.length > 1),
  };
}

function lateEntryOf(state: TournamentState, begun: ReadonlySet<string>): Tournament['lateEntry'] {
  const bye = state.status === 'running' && freeBye(state, begun);
  return bye ? { fixture: bye.fixture.id, callsOff: bye.callsOff.map(({ id }) => id) } : null;
}

function reEntriesOf(state: TournamentState, begun: ReadonlySet<string>): Tournament['reEntry'] {
  const readmit = readmitter(state, begun);
  const open = state.players.flatMap((player) => {
    const admitted = readmit(player);
    if (!admitted.ok) return [];
    const { fixture, callsOff, leaves } = admitted.value;
    return { player, fixture: fixture.id, callsOff: callsOff.map(({ id }) => id), leaves };
  });
  return open.length > 0 ? open : undefined;
}

function notesOf({ notices, cancellation }: TournamentState): string[] {
  return [...notices, cancellation].flatMap((noted) => noted?.note ?? []);
}

/** What a tournament shows beside its entrants and fixtures. */
@Injectable()
export class Outlines {
  constructor(
    private readonly people: People,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  /** These are all that differs from one viewer to another. */
  reasonsFor(viewer: Actor | null, { state }: Parts): Promise<Reasons> {
    return this.people.reasonsFor(viewer, notesOf(state));
  }

  async whole(parts: Parts, reasons: Reasons): Promise<Tournament> {
    return { ...(await this.of(parts, reasons)), entrants: parts.entrants.entrants, fixtures: allFixtures(parts) };
  }

  async of({ state, inPlay, entrants, rounds }: Parts, reasons: Reasons): Promise<Outline> {
    const bare = summaryOf(state);
    const [summary] = await this.tournaments.summaries(bare ? [{ summary: bare }] : []);
    if (!summary) throw tournamentRefusal('tournament-not-found');
    const announcements = await this.texts.find<string>(notesOf(state).map(announcementKey));
    const missing = await this.people.remaining(state.expected.map(({ player }) => player));
    const expected = missing.filter((player) => !entryOf(state, player));
    const person = await lookUpEntrants(this.people, state, [
      ...expected,
      ...state.requests.map(({ player }) => player),
    ]);
    const [begun, { cancellation }] = [new Set(inPlay.keys()), state];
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
      cancellation: cancellation ? { at: cancellation.at, reason: reasons.get(cancellation.note) ?? null } : undefined,
      lateEntry: lateEntryOf(state, begun),
      reEntry: reEntriesOf(state, begun),
      hasColours: !traitsOf(state).fromFile && recordedGame(state.kind).hasColours,
      expected: expected.map(person),
      requests: state.requests.map((request) => ({ ...request, player: person(request.player) })),
      tags: { entrants: entrants.tag, rounds: Array.from(rounds.values(), ({ round, tag }) => ({ round, tag })) },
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
