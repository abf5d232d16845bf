import { feederOf, type PlannedFixture, type Source } from '@scorebook/competition';
import type { TournamentDecision } from './decision';
import type { TournamentEvent } from './events';
import { sentBy } from './evolve-fixture';
import { differsFromDraw, drawnQualifiers, placesTakenBy, qualificationsOf, standsIn } from './qualification';
import { settle } from './settle';
import { currentStage, stageIndexOf } from './stages';
import { countedResult, findFixture, standsAlone, type FixtureState, type TournamentState } from './state';

export interface Dependents {
  /** What a changed result does to later matches, if any has been begun or decided. Otherwise they are simply redrawn. */
  readonly policy: 'keep' | 'void';
  /** The ids of the matches in which play has begun online. */
  readonly begun: ReadonlySet<string>;
}

export function hasBegun(
  { results, adjourned, drawn, match, team }: FixtureState,
  begun: ReadonlySet<string>,
): boolean {
  return (
    Boolean(team?.boards) ||
    results.some(({ source }) => source !== 'withdrawal') ||
    adjourned !== null ||
    drawn.length > 0 ||
    begun.has(match ?? '')
  );
}

/** A player's report of a result shows that the match was played, though it decides nothing yet. */
export function showsPlay(fixture: FixtureState, begun: ReadonlySet<string>): boolean {
  return hasBegun(fixture, begun) || fixture.reports.length > 0;
}

function tableKey(stage: number, group: string | undefined): string {
  return `${stage} ${group}`;
}

function isSeatedByOthers(fixture: FixtureState): boolean {
  return fixture.seated !== null && !standsAlone(fixture);
}

/** Gives the function that lists, for a fixture, the later ones that are seated because of its result or its group's table. */
export function dependentsFinder(state: TournamentState): (fixture: PlannedFixture) => FixtureState[] {
  const fedBy = new Map<string, FixtureState[]>();
  for (const fixture of state.fixtureList.where(isSeatedByOthers)) {
    const keyOf = (source: Source): string | null =>
      source && 'place' in source ? tableKey(stageIndexOf(fixture) - 1, source.group) : feederOf(source);
    for (const key of new Set(fixture.sources.map(keyOf)))
      if (key) fedBy.set(key, [...(fedBy.get(key) ?? []), fixture]);
  }
  return (own) => {
    if (fedBy.size === 0) return [];
    // A set visits what is added to it while it is walked.
    const found = new Set(
      [own.within ?? own.id, tableKey(stageIndexOf(own), own.group)].flatMap((key) => fedBy.get(key) ?? []),
    );
    for (const fixture of found) for (const later of fedBy.get(fixture.id) ?? []) found.add(later);
    return [...found];
  };
}

function laterStages({ fixtures }: TournamentState, own: PlannedFixture): FixtureState[] {
  return fixtures.filter((fixture) => stageIndexOf(fixture) > stageIndexOf(own));
}

/** Every fixture of which a change to this one needs to know whether it has begun. */
export function fixturesAtStake(state: TournamentState, fixture: FixtureState): FixtureState[] {
  const later = stageIndexOf(fixture) < currentStage(state) ? laterStages(state, fixture) : [];
  return [...new Set([fixture, ...dependentsFinder(state)(fixture), ...later])];
}

function sendsOthers(fixture: FixtureState): boolean {
  const { winner, loser } = sentBy(fixture);
  return fixture.sent !== null && (fixture.sent.winner !== winner || fixture.sent.loser !== loser);
}

/** Gives the function that tells whether later matches were kept with other players than a fixture's result gives. */
export function keptFinder(state: TournamentState): (fixture: FixtureState) => boolean {
  const current = currentStage(state);
  const keptGroups = new Set(
    Array.from({ length: current }, (_, stage) =>
      qualificationsOf(state, stage)
        .filter((qualification) => differsFromDraw(state, stage, qualification))
        .map(({ group }) => tableKey(stage, group)),
    ).flat(),
  );
  return (fixture) => {
    const stage = stageIndexOf(fixture);
    if (stage === current) return sendsOthers(fixture);
    return keptGroups.has(tableKey(stage, fixture.group)) && (sendsOthers(fixture) || !!countedResult(fixture)?.kept);
  };
}

/** Whether the later matches of a fixture's own bracket stand when it comes to have these results. */
export function keepsBracket(
  state: TournamentState,
  fixture: FixtureState,
  results: FixtureState['results'],
  { policy, begun }: Dependents,
): boolean {
  if (policy === 'void' || fixture.within || !sendsOthers({ ...fixture, results })) return false;
  return dependentsFinder(state)(fixture).some((later) => later.stage === fixture.stage && hasBegun(later, begun));
}

/** The later stages' fixtures that the event would clear, or null if it would leave the qualifiers as they are. */
function redrawnBy(decision: TournamentDecision, fixture: FixtureState, event: TournamentEvent): FixtureState[] | null {
  const { state } = decision;
  const next = stageIndexOf(fixture) + 1;
  if (next > currentStage(state)) return null;
  const trial = decision.trial().record(event);
  const events = settle(trial, { redrawing: fixture });
  const [before, after] = [
    drawnQualifiers(state, next, fixture.group),
    drawnQualifiers(trial.state, next, fixture.group),
  ];
  if (standsIn(before, after)) return null;
  return events
    .flatMap(({ type, data }) => (type === 'tournament.fixture-cleared' && findFixture(state, data.fixture)) || [])
    .filter((cleared) => stageIndexOf(cleared) >= next);
}

/**
 * Whether the next stage stands as it was drawn, though the event changes who would go up. After a correction it does as
 * soon as any of its matches has begun. An undo asks only about the matches that it would clear, so that it can take
 * back a redraw while the rest of the stage goes on.
 */
export function keepsNextStage(
  decision: TournamentDecision,
  fixture: FixtureState,
  event: TournamentEvent,
  { policy, begun }: Dependents,
): boolean {
  const cleared = policy === 'keep' && redrawnBy(decision, fixture, event);
  if (!cleared) return false;
  const atStake = event.type === 'tournament.result-undone' ? cleared : laterStages(decision.state, fixture);
  return atStake.some((later) => hasBegun(later, begun));
}

/** Whether the next stage is drawn, and has a place that waits for a play-off in this fixture's group. */
export function awaitsPlayOff(state: TournamentState, fixture: FixtureState): boolean {
  const next = stageIndexOf(fixture) + 1;
  if (next > currentStage(state)) return false;
  return drawnQualifiers(state, next, fixture.group).length < (placesTakenBy(state, next).get(fixture.group) ?? 0);
}
