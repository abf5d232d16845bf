import type { Fixture, Member, Stage, Tournament } from '@scorebook/contracts';
import { findFormat, formatRulesFor, type AnyFormat } from '@scorebook/formats';

export const PLAYERS = ['Anna', 'Béla', 'Cora', 'Dan', 'Eva', 'Feri', 'Gus', 'Hana'].map(
  (name) => ({ id: name, name }) as Member,
);

const UNPLAYED = {
  ...{ table: null, winner: null, result: null, ratedAs: null, matchId: null, score: null, deadline: null },
  ...{
    appointment: null,
    source: null,
    playedOn: null,
    reports: [],
    drawn: [],
    dependents: [],
    length: 1,
    revision: 0,
  },
  ...{ ifNeeded: false, bye: false, cancelled: false, live: false, adjourned: false, overdue: false },
  ...{ ownResult: false, corrected: false, kept: false, annulled: false, canUndo: false, changed: false },
} satisfies Partial<Fixture>;

/** A chess tournament of `PLAYERS` just after its draw, with the pure format's own plan and traits. */
export function drawnTournament(id: string, asked: Partial<Tournament['rules']> = {}): Tournament {
  const format = findFormat(id)!;
  const own = formatRulesFor(format, asked, 1);
  const entrants = PLAYERS.map(({ id }) => id);
  const rounds = format.usualRounds(entrants.length, own);
  const scoring = { win: 1, draw: 0.5, loss: 0, pairingBye: 1 };
  const rules = {
    ...{ rounds, scoring, forbidden: [], byeLimit: 2, tables: null, deadline: null, checkIn: false, ...own },
    ...({ tieRule: format.traits(own).tieRules[0], drawRule: 'replay', corrections: 'immediate' } as const),
    tiebreaks: [...format.usualTiebreaks('chess')],
  };
  const scoringTenths = { win: 10, draw: 5, loss: 0, pairingBye: 10 };
  const planned = format.plan({ entrants, rules: { ...rules, scoringTenths }, lot: (_, items) => [...items] });

  const fixtures = planned.fixtures.map(({ sources, ...fixture }): Fixture => {
    const bySide = <Value>(read: (source: (typeof sources)[0]) => Value): [Value, Value] => [
      read(sources[0]),
      read(sources[1]),
    ];
    return {
      ...UNPLAYED,
      ...fixture,
      status: fixture.section === 'main' && fixture.round === 1 ? 'open' : 'waiting',
      players: bySide((source) => (source && 'player' in source ? source.player : null)),
      places: bySide((source) => (source && 'place' in source ? source : null)),
      feeds: bySide((source) => {
        if (source && 'winnerOf' in source) return { fixture: source.winnerOf, takes: 'winner' };
        return source && 'loserOf' in source ? { fixture: source.loserOf, takes: 'loser' } : null;
      }),
    };
  });
  const [firstStage = rounds] = format.roundsByStage?.(entrants.length, own) ?? [];
  const stageOf = ({ id, traits }: AnyFormat, first: number, last: number): Stage => ({
    format: id,
    traits: { ...traits(own), tieRules: [...traits(own).tieRules] },
    rounds: { first, last },
    drawn: first === 1,
    begun: false,
    groups: [],
  });
  const opening = stageOf(format, 1, firstStage);

  return {
    ...{ id: 'cup', name: 'Cup', kind: 'chess', variant: 'standard', format: id, createdAt: '2026-01-01T18:00:00Z' },
    ...{ rules, rounds, fixtures, lengths: [1], options: {}, clock: null, hasColours: true, winner: null },
    ...{ expected: [], requests: [], revisions: [], notices: [], lateEntry: null, pairingRisk: null },
    ...{ roundsSuitField: false, finishedEarly: false, playerCount: entrants.length, stage: 0, traits: opening.traits },
    tags: { entrants: '', rounds: [] },
    status: 'running',
    next: 'results',
    draw: 'seeded',
    published: fixtures.length > 0 && !opening.traits.bracket ? 1 : 0,
    stages: [opening, ...(format.next ? [stageOf(format.next, firstStage + 1, rounds)] : [])],
    entrants: entrants.map((id) => ({
      id,
      name: id,
      member: true,
      rating: null,
      status: 'active',
      checkedIn: true,
      table: null,
      byes: {},
    })),
  };
}
