import { randomUUID } from 'node:crypto';
import { guestId, isMemberId, nameKey } from '@scorebook/domain';
import { LIMITS, SEATS, type BySeat, type ReadMatch, type Seat } from '@scorebook/games-core';
import type { Change } from '../platform/change';
import type { People } from '../platform/people';
import { childrenInTags } from './file-ages';

export function tidyName(name: string): string {
  return name
    .slice(0, LIMITS.nameLength)
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .trim();
}

export function spellingsOf({ names, aliases }: ReadMatch, seat: Seat): string[] {
  return [names[seat], ...aliases[seat]];
}

/** Those of the players whom the match's tags give a child's birth date or age group. */
export function childrenAmong(players: BySeat<string>, match: ReadMatch, day: string): string[] {
  const keys = childrenInTags(match.tags, day);
  return SEATS.flatMap((seat) =>
    spellingsOf(match, seat).some((name) => keys.includes(nameKey(name))) ? players[seat] : [],
  );
}

function usable(spellings: readonly string[]): string[] {
  return spellings.map(tidyName).filter((name) => name !== '');
}

/** Turns the names in a file into ids: a member's where exactly one has the name, and otherwise a guest's. */
export class NameMatcher {
  private readonly added = new Set<string>();
  private readonly relied: string[] = [];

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
    const players: BySeat<string> = [
      this.claim(change, spellingsOf(match, 0), taken),
      this.claim(change, spellingsOf(match, 1), taken),
    ];
    this.people.doubtAges(change, childrenAmong(players, match, change.day));
    return players;
  }

  /** Gives an id that is not `taken` yet, and takes it. */
  claim(change: Change, spellings: readonly string[], taken: Set<string>): string {
    const members = this.members(spellings);
    const [name] = usable(spellings);
    const guests = name ? this.known(name).filter((id) => !isMemberId(id)) : [];
    const known = [...(members.length === 1 ? members : []), ...guests].find((each) => !taken.has(each));
    const id = known ?? this.newGuest(change, name);
    taken.add(id);
    if (known && !this.added.has(known)) this.relyOn(change, known);
    return id;
  }

  /** Otherwise a merge at the same moment could leave someone playing themselves. */
  private relyOn(change: Change, id: string): void {
    if (this.relied.push(id) === 1) this.people.relyOn(change, this.relied);
  }

  private newGuest(change: Change, name: string | undefined): string {
    const id = guestId(randomUUID());
    if (name) {
      this.people.name(change, id, name);
      this.added.add(id);
      this.idsByKey.set(nameKey(name), [...this.known(name), id]);
    }
    return id;
  }

  private known(name: string): string[] {
    return this.idsByKey.get(nameKey(name)) ?? [];
  }
}
