import type { PlannedFixture } from '@scorebook/competition';
import type { TournamentEvent } from './events';
import { countedResult, fixtureWinner, type FixtureState, type Sent, type TeamMatch } from './state';

export type FixtureEvent = Exclude<
  Extract<TournamentEvent, { data: { fixture: string } }>,
  { data: Record<string, never> }
>;

const WAITING = {
  status: 'waiting',
  seated: null,
  match: null,
  passed: null,
  results: [],
  reports: [],
  appointment: null,
  sent: null,
  drawn: [],
  adjourned: null,
  table: null,
  displaced: false,
  team: undefined,
} as const;

const NO_LINE_UPS: TeamMatch = { sealed: [null, null], boards: null, awards: [] };

export function waitingFixture(planned: PlannedFixture, since = 1): FixtureState {
  // In Node 20, adding fields after a leading spread is many times slower.
  return Object.assign({}, planned, WAITING, { shelved: [], deadline: null, since, revision: 0 });
}

/** Someone who forfeits by leaving, or together with their opponent, takes no second chance. */
export function sentBy(fixture: Pick<FixtureState, 'results' | 'passed' | 'seated'>): Sent {
  const winner = fixtureWinner(fixture);
  const gone = winner === null || countedResult(fixture)?.source === 'withdrawal';
  return { winner, loser: gone ? null : (fixture.seated?.find((player) => player !== winner) ?? null) };
}

function done(fixture: FixtureState, change: Partial<FixtureState>, kept = false): FixtureState {
  const changed: FixtureState = { ...fixture, ...change, status: 'done', adjourned: null, reports: [] };
  return kept ? changed : { ...changed, sent: sentBy(changed) };
}

/** An arbiter can rule on a fixture without having seen these. */
const UNREVISED = [
  'fixture-called',
  'call-withdrawn',
  'result-reported',
  'date-proposed',
  'date-agreed',
  'line-up-sealed',
].map((name) => `tournament.${name}`);

export function evolveFixture(before: FixtureState, { type, data }: FixtureEvent, at = ''): FixtureState {
  const fixture = { ...before, revision: before.revision + (UNREVISED.includes(type) ? 0 : 1) };
  const { seated, match, results, drawn, shelved, team = NO_LINE_UPS } = fixture;
  switch (type) {
    case 'tournament.team-match-opened':
      return { ...fixture, status: 'open', seated: data.players, team: NO_LINE_UPS };
    case 'tournament.line-up-sealed': {
      const [first, second] = team.sealed;
      const sealed =
        seated?.[0] === data.player ? ([data.commitment, second] as const) : ([first, data.commitment] as const);
      return { ...fixture, team: { ...team, sealed } };
    }
    case 'tournament.boards-set':
      return { ...fixture, team: { ...team, boards: data } };
    case 'tournament.award-given':
      return { ...fixture, team: { ...team, awards: [...team.awards, { ...data, at }] } };
    case 'tournament.award-undone':
      return { ...fixture, team: { ...team, awards: team.awards.slice(0, -1) } };
    case 'tournament.team-match-scored':
      return data.result
        ? done(fixture, { results: [data.result] }, data.kept)
        : { ...fixture, status: 'open', results: [], sent: null };
    case 'tournament.slot-filled':
      return { ...fixture, sources: [fixture.sources[0], { player: data.player }] };
    case 'tournament.fixture-opened':
      return { ...fixture, status: 'open', seated: data.players, match: data.match, adjourned: null, reports: [] };
    case 'tournament.fixture-restored': {
      const restored = shelved.find((earlier) => earlier.match === data.match);
      return done(fixture, { ...restored, shelved: shelved.filter((earlier) => earlier !== restored) });
    }
    case 'tournament.fixture-passed':
      return done(fixture, { seated: data.players, passed: data.how });
    case 'tournament.fixture-called':
      return { ...fixture, table: data.table, displaced: false };
    case 'tournament.call-withdrawn':
      return { ...fixture, table: null, displaced: true };
    case 'tournament.fixture-adjourned':
      return { ...fixture, adjourned: data.adjourned ? { score: data.score } : null };
    case 'tournament.deadline-set':
      return { ...fixture, deadline: data.deadline };
    case 'tournament.date-proposed':
      return { ...fixture, appointment: { startsAt: data.startsAt, proposedBy: data.player, agreed: false } };
    case 'tournament.date-agreed':
      return { ...fixture, appointment: fixture.appointment && { ...fixture.appointment, agreed: true } };
    case 'tournament.result-reported': {
      const { fixture: _, ...report } = data;
      return { ...fixture, reports: [...fixture.reports.filter(({ player }) => player !== report.player), report] };
    }
    case 'tournament.result-recorded':
      return done(fixture, { results: [...results, data] }, data.kept);
    case 'tournament.result-undone':
      return results.length > 1
        ? done(fixture, { results: results.slice(0, -1) }, data.kept)
        : { ...fixture, status: 'open', results: [], sent: null, table: null };
    case 'tournament.match-drawn':
      return {
        ...fixture,
        results: [],
        sent: null,
        table: fixture.status === 'open' ? fixture.table : null,
        drawn: [...drawn, { match: data.match, undoable: data.undoable }],
      };
    case 'tournament.draw-undone':
      return { ...fixture, drawn: drawn.slice(0, -1) };
    case 'tournament.fixture-cleared':
    case 'tournament.fixture-removed':
      return {
        ...fixture,
        ...WAITING,
        shelved: results.length > 0 ? [...shelved, { seated, match, results, drawn }] : shelved,
      };
  }
}
