import type { ImportedPerson } from '@scorebook/contracts';
import {
  agreementOf,
  closestTo,
  differenceOf,
  haveEqualNames,
  idKeyOf,
  isMemberId,
  type Described,
  type Identification,
} from '@scorebook/domain';
import type { Directory, Known } from './directory';

const MOST_CANDIDATES = 8;
const STRENGTH = { name: 0, remembered: 10, id: 20, chosen: 30 } as const;

/** A person of a file. */
export interface Sought extends Described {
  readonly key: string;
  /** Whom an official has chosen in the preview. */
  readonly chosen?: Known | 'guest';
  /** The games and starting lists that they are in. Two people who share one are not the same. */
  readonly groups: ReadonlySet<number>;
  /** For when they turn out to be a new guest. */
  readonly spareId: string;
}

interface Claim {
  readonly person: Known;
  readonly by: NonNullable<ImportedPerson['by']>;
}

export interface Identified extends Pick<ImportedPerson, 'status' | 'by' | 'differs'> {
  readonly person: Known;
  readonly isNew: boolean;
  readonly candidates: readonly Known[];
  /** Guests who may hold this person's earlier games. */
  readonly alike: readonly Known[];
}

function hasTraits(person: Described): boolean {
  return person.born !== null || idKeyOf(person) !== '';
}

function areRivals(first: Sought, second: Sought): boolean {
  if (first === second) return false;
  const [few, many] = first.groups.size < second.groups.size ? [first, second] : [second, first];
  return differenceOf(first, second) !== null || [...few.groups].some((group) => many.groups.has(group));
}

/** Says who each person of one file is. All of them `claim` first, so that two who fit one member are seen together. */
export class FileCast {
  private readonly claims = new Map<Sought, Claim & { readonly strength: number }>();
  private readonly claimants = new Map<Known, Sought[]>();
  private readonly holders = new Map<Known, Sought[]>();
  private readonly newGuests = new Set<Known>();

  /** The file's new guests are added to the directory. */
  constructor(private readonly directory: Directory) {}

  claim(sought: Sought): void {
    const claim = this.claimOf(sought);
    if (!claim) return;
    const { person, by } = claim;
    const strength =
      STRENGTH[by] + agreementOf(sought, person) + (by === 'id' && haveEqualNames(sought, person) ? 5 : 0);
    this.claims.set(sought, { ...claim, strength });
    if (this.claimants.get(person)?.push(sought) === undefined) this.claimants.set(person, [sought]);
  }

  /** Those with an id or a birth date should come first, so that a bare name meets all its namesakes. */
  identify(sought: Sought): Identified {
    const { directory } = this;
    const [members, guests] = [directory.members.identify(sought), directory.guests.identify(sought)];
    const won = this.wonBy(sought);
    const known = won?.person ?? this.guestFor(sought, guests, members);
    const person = known ?? this.newGuest(sought);
    if (this.holders.get(person)?.push(sought) === undefined) this.holders.set(person, [sought]);

    const isNew = this.newGuests.has(person);
    const by = sought.chosen ? 'chosen' : (won?.by ?? (isNew ? null : guests.by));
    const certain = isMemberId(person.id) && (by === 'id' || by === 'name');
    const near = certain ? [] : directory.members.near(sought);
    const namesakes = guests.fits.filter((guest) => guest !== person && !this.newGuests.has(guest));
    const open = [
      ...members.fits,
      ...near.filter((member) => !directory.saidToDiffer(person, member)),
      ...(known ? [] : namesakes),
    ];
    // A member whom the guest's own id or birth date rules out is no longer a question.
    const asked = open.some((other) => agreementOf(sought, person) === 0 || !directory.areTwo(person, other));
    const settled = won !== undefined || sought.chosen !== undefined || !asked;
    const [other] = isMemberId(person.id) ? [] : members.others;
    const guestStatus = !settled ? 'near' : isNew ? 'new-guest' : 'guest';
    return {
      person,
      isNew,
      by,
      status: isMemberId(person.id) ? 'member' : guestStatus,
      differs: other ? differenceOf(sought, other) : null,
      candidates: [...new Set([...open, ...(certain ? [] : [...members.others, ...near])])]
        .filter((each) => each !== person)
        .slice(0, MOST_CANDIDATES),
      alike: namesakes.filter((guest) => !directory.areTwo(person, guest)),
    };
  }

  private claimOf(sought: Sought): Claim | undefined {
    if (sought.chosen) return sought.chosen === 'guest' ? undefined : { person: sought.chosen, by: 'chosen' };
    const { by, fits } = this.directory.members.identify(sought);
    const closest = closestTo(sought, fits);
    const remembered = this.directory.remembered(sought);
    // A member of that name who has joined since was not among those to choose from.
    if (remembered && closest.every((each) => each === remembered || this.directory.areTwo(each, remembered))) {
      const byId = by === 'id' ? closest.find((each) => !this.directory.saidToDiffer(each, remembered)) : undefined;
      return byId ? { person: byId, by } : { person: remembered, by: 'remembered' };
    }
    const [member, namesake] = closest;
    if (!member || namesake) return undefined;
    const doubted = by === 'name' && ((remembered && isMemberId(remembered.id)) || this.mayBeGuest(sought, member));
    return doubted ? undefined : { person: member, by };
  }

  /** The club knows a second person of this name, and nothing shows that the file means the member. */
  private mayBeGuest(sought: Sought, member: Known): boolean {
    const { fits, others } = this.directory.guests.identify(sought);
    const agreement = agreementOf(sought, member);
    return (
      fits.some((guest) => this.directory.areTwo(guest, member) && agreementOf(sought, guest) >= agreement) ||
      (agreement === 0 && others.some((guest) => !this.directory.areTwo(guest, member) && !differenceOf(guest, member)))
    );
  }

  /** Of two people who fit one member, the better fit is that member. Of two equal fits, neither is. */
  private wonBy(sought: Sought): Claim | undefined {
    const claim = this.claims.get(sought);
    if (!claim || claim.by === 'chosen') return claim;
    const beaten = this.claimants
      .get(claim.person)
      ?.some((other) => (this.claims.get(other)?.strength ?? 0) >= claim.strength && areRivals(sought, other));
    return beaten ? undefined : claim;
  }

  private guestFor(sought: Sought, guests: Identification<Known>, members: Identification<Known>): Known | undefined {
    const isFree = (guest: Known): boolean =>
      [this.holders, this.claimants].every((taken) => !taken.get(guest)?.some((other) => areRivals(sought, other)));
    const closest = closestTo(sought, guests.fits.filter(isFree));
    const [first] = closest;
    if (!first || guests.by === 'id') return first;
    const couldBeMember =
      !sought.chosen &&
      agreementOf(sought, first) === 0 &&
      members.fits.some((member) => closest.some((guest) => this.directory.areTwo(guest, member)));
    const unclear = couldBeMember || closest.some((one) => closest.some((other) => differenceOf(one, other)));
    // What cannot be told apart goes to a guest of whom no more is known than the file says.
    const saysNoMore = (guest: Known): boolean => guest.born === sought.born && idKeyOf(guest) === idKeyOf(sought);
    return unclear ? closest.find(saysNoMore) : first;
  }

  private newGuest(sought: Sought): Known {
    const { spareId: id, names, born, outsideId, fideId, nationalId } = sought;
    const guest = { id, names, born, outsideId, fideId, nationalId, mergedIds: [] };
    this.directory.add(guest);
    this.newGuests.add(guest);
    return guest;
  }
}

export function withTraitsFirst<Person extends Described>(people: readonly Person[]): Person[] {
  return [...people.filter(hasTraits), ...people.filter((person) => !hasTraits(person))];
}
