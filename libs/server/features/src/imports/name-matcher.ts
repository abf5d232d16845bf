import { randomUUID } from 'node:crypto';
import { guestId, isMemberId, nameKey } from '@scorebook/domain';
import { LIMITS, type BySeat, type ReadMatch, type Seat } from '@scorebook/games-core';
import type { Change } from '../platform/change';
import type { People } from '../platform/people';

export function tidyName(name: string): string {
  return name
    .slice(0, LIMITS.nameLength)
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .trim();
}

function spellings({ names, aliases }: ReadMatch, seat: Seat): string[] {
  return [names[seat], ...aliases[seat]].map(tidyName).filter((name) => name !== '');
}

/** Turns the names in a file into ids: a member's where exactly one has the name, and otherwise a guest's. */
export class NameMatcher {
  private constructor(
    private readonly people: People,
    private readonly idsByKey: Map<string, string[]>,
  ) {}

  static async for(matches: readonly ReadMatch[], people: People): Promise<NameMatcher> {
    const keys = matches.flatMap((match) => [...spellings(match, 0), ...spellings(match, 1)].map(nameKey));
    return new NameMatcher(people, await people.byNameKey([...new Set(keys)]));
  }

  /** The members whom this seat's name could mean. */
  members(match: ReadMatch, seat: Seat): string[] {
    return (
      spellings(match, seat)
        .map((name) => this.known(name).filter(isMemberId))
        .find((ids) => ids.length > 0) ?? []
    );
  }

  players(change: Change, match: ReadMatch): BySeat<string> {
    const first = this.player(change, match, 0, null);
    return [first, this.player(change, match, 1, first)];
  }

  private player(change: Change, match: ReadMatch, seat: Seat, opponent: string | null): string {
    const [member, namesake] = this.members(match, seat);
    if (member && !namesake && member !== opponent) return member;
    const [name] = spellings(match, seat);
    const guest = name && this.known(name).find((id) => !isMemberId(id) && id !== opponent);
    if (guest) return guest;

    const id = guestId(randomUUID());
    if (name) {
      this.people.name(change, id, name);
      this.idsByKey.set(nameKey(name), [...this.known(name), id]);
    }
    return id;
  }

  private known(name: string): string[] {
    return this.idsByKey.get(nameKey(name)) ?? [];
  }
}
