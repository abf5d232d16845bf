import { differenceOf, isMemberId, PersonIndex, surelyDiffer, type Described } from '@scorebook/domain';
import { spellingOf } from './identity-choices';

/** A member or guest. The first name is the full one, and the others are of the records that were merged in. */
export interface Known extends Described {
  readonly id: string;
  readonly mergedIds: readonly string[];
}

/** Everyone whom the club knows, and what officials have said of who is who. Merges are followed. */
export class Directory {
  readonly members = new PersonIndex<Known>({ offersNear: true });
  readonly guests = new PersonIndex<Known>({ offersNear: false });
  private readonly byId = new Map<string, Known>();
  private readonly bySpelling = new Map<string, Known>();
  private readonly apart = new Set<string>();

  add(person: Known): void {
    (isMemberId(person.id) ? this.members : this.guests).add(person);
    for (const id of [person.id, ...person.mergedIds]) this.byId.set(id, person);
  }

  /** The oldest first, since a later one takes its place. */
  addChoice(choice: { person: string; spelling?: string | null; other?: string | null }): void {
    const [person, other] = [this.get(choice.person), this.get(choice.other ?? '')];
    if (person && choice.spelling) this.bySpelling.set(choice.spelling, person);
    if (person && other && person !== other) this.apart.add(`${person.id} ${other.id}`).add(`${other.id} ${person.id}`);
  }

  get(id: string): Known | undefined {
    return this.byId.get(id);
  }

  get everyone(): Known[] {
    return [...new Set(this.byId.values())];
  }

  /** A choice for the bare name holds too, unless the id or the birth date speaks against it. */
  remembered(sought: Described): Known | undefined {
    const byName = this.bySpelling.get(spellingOf({ names: sought.names, born: null, outsideId: null }));
    return this.bySpelling.get(spellingOf(sought)) ?? (byName && !differenceOf(sought, byName) ? byName : undefined);
  }

  /** Guests from before an official said that their spelling means this member. */
  guestsRememberedAs(member: Known): Known[] {
    if (![...this.bySpelling.values()].includes(member)) return [];
    return this.everyone.filter((each) => !isMemberId(each.id) && this.remembered(each) === member);
  }

  saidToDiffer(first: Known, second: Known): boolean {
    return this.apart.has(`${first.id} ${second.id}`);
  }

  areTwo(first: Known, second: Known): boolean {
    return this.saidToDiffer(first, second) || surelyDiffer(first, second);
  }
}
