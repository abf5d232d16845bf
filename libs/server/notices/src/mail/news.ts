import type { MailTopic } from '@scorebook/contracts';
import { expiryOf, fullTimeMs, traitsAt, type MatchState } from '@scorebook/domain';
import { DAY_MS, today } from '@scorebook/server-kernel';
import type { Agenda } from '../agenda/agenda-reader';
import type { Meeting } from '../agenda/name-reader';
import { challengesTo, type OwnChallenge } from '../agenda/own-challenges';
import { openFixturesOf, scheduleOf, type OwnFixture } from '../agenda/own-fixtures';
import type { OwnMatch } from '../agenda/own-matches';

/** A game that is due by a day is recalled in the morning, so many days before. */
const DAYS_AHEAD = 2;

/** Something that is so now, and that a member may want mail about. */
export interface News extends Meeting {
  /** The same for as long as it is the same news. */
  readonly key: string;
  readonly topic: MailTopic;
  /** When it became news, or the match whose creation made it so. */
  readonly since: number | { readonly match: string };
  /** Where it is answered, if not in its tournament. */
  readonly match?: string;
  readonly fixture?: OwnFixture;
  /** Of a game or a challenge. */
  readonly dueDay?: string | null;
  /** When a move is due. */
  readonly dueAt?: number;
}

/** The reminder of a challenge or a pairing, once its last day is near. */
function reminderOf(news: News, now: number): News[] {
  const { key, dueDay } = news;
  if (!dueDay || dueDay < today(now)) return [];
  // Without a zone, it is read in the club's.
  const since = Date.parse(`${dueDay}T08:00`) - DAYS_AHEAD * DAY_MS;
  return since <= now ? [{ ...news, topic: 'deadline', key: `${key} ${dueDay}`, since }] : [];
}

function ofFixture(own: OwnFixture, now: number): News[] {
  const { state, fixture, entrant, opponents } = own;
  const { continuous, anyOrder } = traitsAt(state, fixture);
  // Where players are paired as soon as they are free, they are at their screens.
  if (!fixture.match || (continuous && !anyOrder)) return [];
  const pairing: News = {
    topic: 'pairing',
    key: `pairing ${fixture.match}`,
    since: { match: fixture.match },
    opponents,
    tournament: state.id,
    fixture: own,
    dueDay: scheduleOf(own).dueDay,
  };
  const reported = fixture.reports.some(({ player }) => player === entrant);
  return reported ? [pairing] : [pairing, ...reminderOf(pairing, now)];
}

function ofChallenge({ state, number, madeAt, lastDay, opponents }: OwnChallenge, now: number): News[] {
  const challenge: News = {
    topic: 'challenge',
    key: `challenge ${state.id} ${number}`,
    since: Date.parse(madeAt),
    opponents,
    tournament: state.id,
    dueDay: lastDay,
  };
  return [challenge, ...reminderOf(challenge, now)];
}

function ofFriendly({ summary: { id, phase }, toAct, opponents }: OwnMatch): News | [] {
  if (phase !== 'challenge' || !toAct) return [];
  return { topic: 'challenge', key: `challenge ${id}`, since: { match: id }, opponents, tournament: null, match: id };
}

/** A move in a game by days is recalled when a quarter of its time is left, and at most a day. */
export function moveNews({ opponents }: OwnMatch, state: MatchState, now: number): News[] {
  const { id, clock, clockOffsetMs, fixture, turnVersion } = state;
  const expiry = clock && expiryOf(clock);
  if (!clock || expiry === null) return [];
  const dueAt = expiry - clockOffsetMs;
  const since = dueAt - Math.min(DAY_MS, fullTimeMs(clock.control) / 4);
  if (now < since || now > dueAt) return [];
  const tournament = fixture?.tournament ?? null;
  return [{ topic: 'deadline', key: `move ${id} ${turnVersion}`, since, dueAt, opponents, tournament, match: id }];
}

export function newsIn(agenda: Agenda, now: number): News[] {
  const { ids, matches, tournaments } = agenda;
  const fixtures = tournaments.flatMap((state) => ids.flatMap((id) => openFixturesOf(state, id)));
  return [
    ...matches.flatMap(ofFriendly),
    ...challengesTo(agenda).flatMap((own) => ofChallenge(own, now)),
    ...fixtures.flatMap((own) => ofFixture(own, now)),
  ];
}
