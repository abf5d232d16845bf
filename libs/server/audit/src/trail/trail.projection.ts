import { belongsTo, match, tournament, type Aggregate, type DomainEvent } from '@scorebook/domain';
import type { EventStore, Projection, RawRow, Sql, StoredEvent } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';
import { audienceOf } from '@scorebook/server-people';
import { bareEntry, type BareEntry } from './bare-entry';
import { matchOutline, stepsOf, type EventStep, type MatchStep } from './event-steps';
import { describeMatchEvent } from './describe-match-event';
import { describeTournamentEvent } from './describe-tournament-event';
import type { TrailEntryEntity } from './trail-entry.entity';
import type { TrailPlayerEntity } from './trail-player.entity';

export const TRAIL = 'trail';

/**
 * The match events that the club's trail shows. The others, nearly all of the log, appear only in that match's own
 * audit.
 */
const OF_ANY_MATCH = [
  'match.result-upheld',
  'match.result-reported',
  'match.report-disputed',
  'match.report-confirmed',
  'match.report-closed',
  'match.result-claimed',
  'match.record-attached',
  'match.notes-added',
  'match.dated',
  'match.import-undone',
  'match.sheet-transcribed',
  'match.sheet-withdrawn',
  'match.clock-paused',
  'match.clock-resumed',
  'match.time-added',
  'match.flag-fell',
  'match.dice-recommitted',
];
/** Shown only for matches outside tournaments, since a tournament has events of its own for these. */
const OF_FRIENDLIES = ['match.result-entered', 'match.voided', 'match.ruling-undone'];
/** These happen automatically, for every board of a round. */
const ROUTINE = [
  'tournament.fixture-opened',
  'tournament.fixture-passed',
  'tournament.fixture-called',
  'tournament.call-withdrawn',
  'tournament.slot-filled',
  'tournament.team-match-opened',
];

const BOOKKEEPING = ['import.recorded', 'import.batch-undone'];

function isNoteworthy({ event: { type }, after }: MatchStep): boolean {
  if (OF_ANY_MATCH.includes(type)) return true;
  return !after.fixture && (OF_FRIENDLIES.includes(type) || (type === 'match.finished' && after.origin === 'online'));
}

function stepsIn<State extends { readonly id: string }, Event extends DomainEvent>(
  store: EventStore,
  aggregate: Aggregate<State, Event>,
): (batch: readonly StoredEvent[], tx: Sql) => Promise<EventStep<State, Event>[]> {
  const reader = new TransitionReader(store, aggregate);
  return async (batch, tx) =>
    (await reader.transitions(batch, tx)).flatMap(({ before, events }) => stepsOf(aggregate, before, events));
}

async function save(tx: Sql, described: readonly (readonly [StoredEvent, BareEntry])[]): Promise<void> {
  if (described.length === 0) return;
  const rows: RawRow<TrailEntryEntity>[] = described.map(([event, entry]) => ({
    position: entry.position,
    audience: audienceOf(event),
    author: entry.by,
    tournament: entry.tournament,
    fixture: entry.fixture?.id ?? null,
    routine: ROUTINE.includes(entry.type),
    entry: JSON.stringify(entry),
  }));
  const players: RawRow<TrailPlayerEntity>[] = described.flatMap(([, { position, people }]) =>
    [...new Set(Object.values(people))].map((player) => ({ player, position })),
  );
  // Raw: one statement fills both tables.
  await tx.query(
    `WITH entries AS (INSERT INTO trail SELECT * FROM json_populate_recordset(NULL::trail, $1))
     INSERT INTO trail_players SELECT * FROM json_populate_recordset(NULL::trail_players, $2)`,
    [JSON.stringify(rows), JSON.stringify(players)],
  );
}

export function trailProjection(store: EventStore): Projection {
  const [inMatches, inTournaments] = [stepsIn(store, matchOutline), stepsIn(store, tournament)];
  return {
    name: TRAIL,
    version: 2,
    tables: ['trail', 'trail_players'],
    async apply(events, tx) {
      const others = events.filter(
        ({ stream, type }) =>
          !belongsTo(match, stream) && !belongsTo(tournament, stream) && !BOOKKEEPING.includes(type),
      );
      await save(tx, [
        ...(await inMatches(events, tx))
          .filter(isNoteworthy)
          .map((each) => [each.event, describeMatchEvent(each)] as const),
        ...(await inTournaments(events, tx)).map((each) => [each.event, describeTournamentEvent(each)] as const),
        ...others.map((event) => [event, bareEntry(event)] as const),
      ]);
    },
  };
}
