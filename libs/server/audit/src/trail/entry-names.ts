import { Injectable } from '@nestjs/common';
import type { AuditEntry } from '@scorebook/contracts';
import { ADMIN_TOKEN, season, streamOf, SYSTEM, tournament, type Actor } from '@scorebook/domain';
import { Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import type { BareEntry } from './bare-entry';

/** Joins names and reasons in when a trail is read, so that an erasure reaches it at once. */
@Injectable()
export class EntryNames {
  constructor(
    private readonly people: People,
    private readonly texts: Texts,
  ) {}

  async lookUp(viewer: Actor | null, entries: readonly BareEntry[]): Promise<(entry: BareEntry) => AuditEntry> {
    const person = await this.people.lookUpFor(
      viewer,
      entries.flatMap(({ by, onBehalfOf, people }) => [by, onBehalfOf ?? by, ...Object.values(people)]),
    );
    const keys = entries.flatMap((entry) => [
      entry.tournament && streamOf(tournament, entry.tournament),
      entry.season && streamOf(season, entry.season),
    ]);
    const texts = await this.texts.find<string>([...new Set(keys)].flatMap((key) => key ?? []));
    const reasons = await this.people.reasonsFor(
      viewer,
      entries.map(({ note }) => note),
    );
    const named = (kind: { category: string }, id: string | null): AuditEntry['tournament'] =>
      id === null ? null : { id, name: texts.get(streamOf(kind, id)) ?? null };

    return ({ note, by, onBehalfOf, people, ...entry }) => ({
      ...entry,
      by: by === SYSTEM.id ? 'system' : by === ADMIN_TOKEN.id ? 'admin-token' : person(by),
      onBehalfOf: onBehalfOf === null ? null : person(onBehalfOf),
      people: Object.fromEntries(Object.entries(people).map(([part, id]) => [part, person(id)])),
      reason: reasons.get(note) ?? null,
      tournament: named(tournament, entry.tournament),
      season: named(season, entry.season),
    });
  }
}
