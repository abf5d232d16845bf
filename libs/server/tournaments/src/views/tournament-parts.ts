import { Injectable } from '@nestjs/common';
import type { Entrant, Entrants } from '@scorebook/contracts';
import { entryOf, isCheckedIn, personsIn, traitsOf, type TournamentState } from '@scorebook/domain';
import { byesOf } from '@scorebook/formats-core';
import { contentTag, SharedReads, today } from '@scorebook/server-kernel';
import { People, type PersonById } from '@scorebook/server-people';
import { LRUCache } from 'lru-cache';
import { roundViews, type RoundViews } from './round-views';
import { teamView } from './team-views';
import { TournamentViews, type TournamentReading } from './tournament-views';
import { asEntrants } from './entrant-names';

const KEPT = { max: 24, ttl: 10 * 60 * 1000, ttlAutopurge: true };

export interface Parts extends RoundViews, TournamentReading {
  readonly entrants: Entrants;
  /** Changes whenever anything here does. */
  readonly tag: string;
}

function entrantsOf(state: TournamentState, person: PersonById): Entrants {
  const entrant = asEntrants(state, person);
  const entrants = state.players.flatMap((player): Entrant | [] => {
    const entry = entryOf(state, player);
    if (!entry) return [];
    const { id, name, member } = entrant(player);
    const { rating, status, table, persons, number } = entry;
    const absences = traitsOf(state).absences ? entry.absences : undefined;
    return {
      id,
      name,
      member,
      rating,
      status,
      checkedIn: isCheckedIn(state, player),
      table,
      byes: byesOf(entry),
      absences,
      persons: persons.length > 1 || number > 1 ? persons.map(person) : undefined,
      team: teamView(state, player, person),
      entry: number > 1 ? number : undefined,
    };
  });
  return { tag: contentTag(JSON.stringify(entrants)), entrants };
}

function hasSameEntrants(first: TournamentReading, second: TournamentReading): boolean {
  const fields = ['players', 'entries', 'squads', 'ratings', 'rules', 'status'] as const;
  return first.stamp === second.stamp && fields.every((field) => first.state[field] === second.state[field]);
}

/** The entrants and the rounds of a tournament as they now stand, which are the same for every viewer. */
@Injectable()
export class TournamentParts {
  private readonly latest = new LRUCache<string, Parts>(KEPT);
  private readonly reads = new SharedReads((id) => this.load(id));

  constructor(
    private readonly people: People,
    private readonly tournaments: TournamentViews,
  ) {}

  read(id: string): Promise<Parts> {
    return this.reads.read(id);
  }

  private async load(id: string): Promise<Parts> {
    const reading = await this.tournaments.read(id);
    const { state, hash, stamp } = reading;
    const inputs = { state, inPlay: await this.tournaments.matchesInPlay(id), today: today() };
    const tag = contentTag(JSON.stringify([hash, stamp, inputs.today, [...inputs.inPlay]]));
    const earlier = this.latest.get(id);
    if (earlier?.tag === tag) return earlier;

    const entrants =
      earlier && hasSameEntrants(earlier, reading)
        ? earlier.entrants
        : entrantsOf(state, await this.people.lookUp([...state.players, ...personsIn(state)]));
    const parts = { ...reading, ...(await roundViews(inputs, earlier)), entrants, tag };
    this.latest.set(id, parts);
    return parts;
  }
}
