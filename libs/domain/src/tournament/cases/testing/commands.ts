import { pairRound, type Pairing } from '@scorebook/competition';
import type { Absence, RequestedBye } from '@scorebook/formats-core';
import { ok, type Result } from '@scorebook/games-core';
import * as domain from '../../../index';
import type { TournamentDecision, TournamentEvent, TournamentRequest, TournamentState } from '../../../index';
import { accepted, NOW, type Step, type Story } from './story';

// The only calls of the deciders in the cases. Each step gives its decider what the server's handler would.

export type Rules = Partial<Omit<TournamentRequest, 'format'>>;

interface Reasoned {
  readonly reason?: string;
}

interface Correcting extends Reasoned {
  readonly dependents?: 'keep' | 'void';
}

interface Situation {
  readonly state: TournamentState;
  readonly decision: TournamentDecision;
  readonly begun: ReadonlySet<string>;
}

function command(decide: (situation: Situation) => Result<readonly TournamentEvent[]>): Step {
  return (story) => {
    const { state, begun } = story;
    return story.append(accepted(decide({ state, decision: new domain.TournamentDecision(state, 'seed'), begun })));
  };
}

const noted = (reason?: string) => ({ note: reason ?? null });
const seated = (state: TournamentState, id: string) => accepted(domain.seatedFixture(state, id));

// Set-up and rules

/** The players are p1, p2 and so on, in seeding order. A second set-up replaces the first. */
export function setUp(format: string, size: number, rules: Rules = {}): Step {
  const players = Array.from({ length: size }, (_, index) => `p${index + 1}`);
  const request = { kind: 'chess', format, players, ...rules };
  return (story) => story.append(accepted(domain.setUpTournament(story.exists ? story.state : null, request)));
}

export const discard = () => command(({ state }) => domain.discardTournament(state));

export const changeRules = (rules: domain.OpenRulesRequest, reason?: string) =>
  command(({ decision }) => domain.changeRules(decision, rules, noted(reason)));

export const setUnrated = (unrated: boolean, reason?: string) =>
  command(({ state }) => domain.setUnrated(state, unrated, noted(reason)));

export const cancel = () => command(({ decision }) => domain.cancelTournament(decision, 'Snow'));

export const reinstate = () => command(({ decision }) => domain.reinstateTournament(decision));

// Rounds

function started(decision: TournamentDecision): TournamentDecision {
  return domain.makeDraw(accepted(domain.closeCheckIn(decision)));
}

function pairByRules({ decision, begun }: Situation, again: boolean) {
  const round = accepted(domain.roundToDraft(decision.state, again));
  const { state } = started(decision);
  const locked = domain.pairingOf(state, domain.lockedFixtures(state, round, begun));
  const present = domain.presentFor(state, round).filter((player) => !domain.playersIn(locked).includes(player));
  const own = domain.ownPairing(state, round, present);
  const pairing = own && ('pairs' in own ? own : accepted<Pairing>(own.refused));
  return {
    round,
    locked,
    outcome: pairing ? { pairing } : pairRound({ ...domain.pairingRequest(state, round), present }),
  };
}

/** Why the next round cannot be paired, or null if it can. */
export function deadEndOf({ state, begun }: Story) {
  const { outcome } = pairByRules({ state, decision: new domain.TournamentDecision(state, 'seed'), begun }, false);
  return 'deadEnd' in outcome ? outcome.deadEnd : null;
}

export const draftRound = (which: 'next' | 'current' = 'next') =>
  command((situation) => {
    const { round, locked, outcome } = pairByRules(situation, which === 'current');
    if ('deadEnd' in outcome) throw new Error(`No legal pairing is left: ${outcome.deadEnd.cause}`);
    const pairing = { pairs: [...locked.pairs, ...outcome.pairing.pairs], bye: outcome.pairing.bye };
    return ok(situation.decision.record(domain.draftEvent(round, pairing, false)).events);
  });

export const draftByHand = (which: 'next' | 'current' = 'next') =>
  command(({ decision, begun }) => {
    const round = accepted(domain.roundToDraft(decision.state, which === 'current'));
    const { state } = started(decision);
    const pairing = which === 'current' ? domain.publishedPairing(state, begun) : { pairs: [], bye: null };
    return ok(decision.record(domain.draftEvent(round, pairing, true)).events);
  });

export const editDraft = (pairs: Pairing['pairs'], bye: string | null = null) =>
  command(({ state, begun }) => {
    const { round } = state.draft!;
    return ok([domain.draftEvent(round, accepted(domain.checkDraft(state, round, { pairs, bye }, begun)), true)]);
  });

export const discardDraft = () => command(() => ok([{ type: 'tournament.draft-discarded', data: {} }]));

/** Publishes the draft or, when there is none, whatever the format has next. */
export function publish(reason?: string): Step {
  const release = command(({ decision }) => domain.releaseRound(accepted(domain.closeCheckIn(decision))));
  const publishDraft = command(({ decision, begun }) => domain.publishDraft(decision, noted(reason), begun));
  return (story) => {
    if (!domain.traitsOf(story.state).paired) return release(story);
    return publishDraft(story.draft ? story : draftRound()(story));
  };
}

export const voidRound = (round: number, reason?: string) =>
  command(({ decision }) => domain.voidRound(decision, round, noted(reason)));

export const timeRound = (round: number, startsAt: string | null, endsAt: string | null) =>
  command(({ state }) => domain.timeRound(state, round, { startsAt, endsAt }));

export const finishEarly = (reason?: string) => command(({ decision }) => domain.finishEarly(decision, noted(reason)));

// Entries

export const enterLate = (player: string, entry: { partner?: string; rating?: number; callOff?: string[] } = {}) =>
  command(({ decision, begun }) => domain.enterLate(decision, { player, rating: null, ...entry }, begun));

export const changeEntry = (
  player: string,
  { reason, ...change }: domain.EntryChange & Reasoned & { forfeit?: boolean },
) => command(({ decision }) => domain.changeEntry(decision, player, { ...change, ...noted(reason) }));

export const setBye = (player: string, round: number, bye: RequestedBye | null) =>
  command(({ state }) => domain.setBye(state, player, round, bye));

export const reEnter = (player: string, callOff?: string[]) =>
  command(({ decision, begun }) => domain.reEnter(decision, { player, callOff }, begun));

export const attend = (list: Partial<domain.Attendance>) =>
  command(({ state, decision }) =>
    domain.setAttendance(decision, { round: state.published + 1, present: [], absent: [], ...list }, new Map()),
  );

/** `by` is a player, or "arbiter". */
export const setAbsence = (player: string, round: number, absence: Absence | null, by = 'arbiter') =>
  command(({ state }) => {
    accepted(
      domain.checkMaySetAbsence(state, { id: by, role: by === 'arbiter' ? by : 'player' }, { player, round, absence }),
    );
    return domain.setAbsence(state, player, round, absence);
  });

// Results

export type GivenResult = Pick<domain.ReportedResult, 'winner'> & Partial<domain.ReportedResult> & Correcting;

/** A first result or a correction, which the fixture's match has accepted. */
export const result = (id: string, { reason, dependents = 'keep', ...rest }: GivenResult) =>
  command(({ state, decision, begun }) =>
    domain.recordResult(
      decision,
      seated(state, id),
      { type: 'played', score: null, source: 'table', ownResult: false, ...noted(reason), ...rest },
      { policy: dependents, begun },
    ),
  );

export const undo = (id: string, { reason, dependents = 'keep' }: Correcting = {}) =>
  command(({ state, decision, begun }) =>
    domain.undoResult(decision, seated(state, id), noted(reason), { policy: dependents, begun }),
  );

export const changeFixture = (id: string, change: domain.FixtureChange) =>
  command(({ state }) => domain.changeFixture(state, seated(state, id), change));

/** The check that comes before an arbiter's change to a board. */
export const checkRevision = (id: string, revision: number) =>
  command(({ state }) => {
    accepted(domain.checkRevision(seated(state, id), revision));
    return ok([]);
  });

/** The first move is an event of the match, so it adds none here. */
export function beginOnline(id: string): Step {
  return (story) => story.withPlayIn(seated(story.state, id).match);
}

// What players do from their phones

export const register = (player: string, checkedIn: boolean) =>
  command(({ state }) => domain.register(state, player, checkedIn));

export const cancelRegistration = (player: string) => command(({ state }) => domain.cancelRegistration(state, player));

export const withdrawSelf = (player: string) => command(({ decision }) => domain.withdraw(decision, player));

export const ask = (player: string, type: domain.PlayerRequest['type'], round: number | null = null) =>
  command(({ state }) => domain.askArbiter(state, { player, type, round }));

/** `by` is a player, or "arbiter". */
export const closeRequest = (number: number, by: string) =>
  command(({ state }) => domain.closeRequest(state, number, { id: by, role: by === 'arbiter' ? by : 'player' }));

export const proposeDate = (id: string, player: string, startsAt: string) =>
  command(({ state }) => domain.proposeDate(state, seated(state, id), { player, startsAt }, NOW));

/** A report that confirms the opponent's is recorded as the result. */
export function report(
  id: string,
  player: string,
  claim: Pick<domain.ResultReport, 'winner'> & Partial<domain.ResultReport>,
): Step {
  return (story) => {
    accepted(domain.checkTakesReports(story.state));
    const { events, agreed } = accepted(
      domain.reportResult(seated(story.state, id), { player, score: null, playedOn: null, ...claim }),
    );
    const reported = story.append(events);
    if (!agreed) return reported;
    return result(id, { ...agreed, playedOn: agreed.playedOn ?? undefined, source: 'players' })(reported);
  };
}
