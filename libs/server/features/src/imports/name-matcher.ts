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

export function spellingsOf({ names, aliases }: ReadMatch, seat: Seat): string[] {
  return [names[seat], ...aliases[seat]];
}

function usable(spellings: readonly string[]): string[] {
  return spellings.map(tidyName).filter((name) => name !== '');
}

/** Turns the names in a file into ids: a member's where exactly one has the name, and otherwise a guest's. */
export class NameMatcher {
  private constructor(
    private readonly people: People,
    private readonly idsByKey: Map<string, string[]>,
  ) {}

  static async forNames(names: readonly string[], people: People): Promise<NameMatcher> {
    return new NameMatcher(people, await people.byNameKey([...new Set(usable(names).map(nameKey))]));
  }

  static for(matches: readonly ReadMatch[], people: People): Promise<NameMatcher> {
    return NameMatcher.forNames(
      matches.flatMap((match) => [...spellingsOf(match, 0), ...spellingsOf(match, 1)]),
      people,
    );
  }

  /** The members whom these spellings of one name could mean. */
  members(spellings: readonly string[]): string[] {
    return (
      usable(spellings)
        .map((name) => this.known(name).filter(isMemberId))
        .find((ids) => ids.length > 0) ?? []
    );
  }

  players(change: Change, match: ReadMatch): BySeat<string> {
    const taken = new Set<string>();
    return [this.claim(change, spellingsOf(match, 0), taken), this.claim(change, spellingsOf(match, 1), taken)];
  }

  /** Gives an id that is not `taken` yet, and takes it. */
  claim(change: Change, spellings: readonly string[], taken: Set<string>): string {
    const members = this.members(spellings);
    const [name] = usable(spellings);
    const guests = name ? this.known(name).filter((id) => !isMemberId(id)) : [];
    const id =
      [...(members.length === 1 ? members : []), ...guests].find((each) => !taken.has(each)) ??
      this.newGuest(change, name);
    taken.add(id);
    return id;
  }

  private newGuest(change: Change, name: string | undefined): string {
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
