import type { FideList, FideSpeed, ListedPlayer, RefreshPreview } from '@scorebook/contracts';
import { FIDE_SPEEDS, fideRatingOf, isMemberId, type Details } from '@scorebook/domain';
import { detailsFromList } from '@scorebook/federation/listed';
import type { MemberRecord } from '@scorebook/server-people';
import { wordsOf } from '../reading/index-lines';
import { listFor, type ListedPlayersReader } from '../store/listed-players';

const MOST_OFFERS_EACH = 3;

type Offer = RefreshPreview['offers'][number];

export function tagOf(lists: readonly FideList[]): string {
  return lists.map(({ id }) => id).join();
}

export function speedsOf(lists: readonly FideList[]): FideSpeed[] {
  return FIDE_SPEEDS.filter((speed) => listFor(lists, speed));
}

/** Generous, since the list often has a middle name more. It only has to catch an id that is someone else's. */
export function namesFit({ name, details }: MemberRecord, listed: ListedPlayer): boolean {
  const theirs = wordsOf(listed.name);
  return [name, details.fideName ?? ''].some((spelling) => {
    const own = wordsOf(spelling);
    const shared = own.filter((word) => theirs.includes(word)).length;
    return own.length > 0 && shared >= Math.min(2, own.length, theirs.length);
  });
}

function named({ id, name }: MemberRecord): Pick<Offer, 'person' | 'name' | 'member'> {
  return { person: id, name, member: isMemberId(id) };
}

function differences(before: Details, after: Details): RefreshPreview['changes'][number]['fields'] {
  return [
    ...FIDE_SPEEDS.map((field) => ({ field, from: fideRatingOf(before, field), to: fideRatingOf(after, field) })),
    ...(['title', 'federation', 'sex', 'born', 'fideName'] as const).map((field) => ({
      field,
      from: before[field],
      to: after[field],
    })),
  ].filter(({ from, to }) => from !== to);
}

/** What the list would change for those who have a FIDE id. */
export async function planRefresh(
  reader: ListedPlayersReader,
  lists: readonly FideList[],
  records: readonly MemberRecord[],
): Promise<RefreshPreview & { listed: ReadonlyMap<string, ListedPlayer> }> {
  const found = await reader.find(
    lists,
    records.flatMap(({ details }) => details.fideId ?? []),
  );
  const plan: RefreshPreview = { tag: tagOf(lists), changes: [], unchanged: 0, absent: [], offers: [] };
  const byPerson = new Map<string, ListedPlayer>();
  for (const record of records) {
    const { details } = record;
    if (details.fideId === null) continue;
    const listed = found.get(details.fideId);
    if (!listed) plan.absent.push({ ...named(record), fideId: details.fideId });
    else if (!namesFit(record, listed))
      plan.offers.push({ ...named(record), born: details.born, by: 'other-name', listed });
    else {
      const fields = differences(details, { ...details, ...detailsFromList(listed, details, speedsOf(lists)) });
      if (fields.length === 0) plan.unchanged++;
      else plan.changes.push({ ...named(record), fields });
      if (fields.length > 0) byPerson.set(record.id, listed);
    }
  }
  return { ...plan, listed: byPerson };
}

/** Who those without a FIDE id may be: by an id of no stated source, or else by the name. Nothing is taken unasked. */
export async function offersFor(
  reader: ListedPlayersReader,
  lists: readonly FideList[],
  records: readonly MemberRecord[],
  isSought: (record: MemberRecord) => boolean,
): Promise<Offer[]> {
  const taken = new Set(records.flatMap(({ id, details }) => (isMemberId(id) && details.fideId) || []));
  const open = records.filter(({ details }) => details.fideId === null);
  const storedId = ({ details }: MemberRecord): string | undefined =>
    /^0*([1-9]\d{0,10})$/.exec(details.outsideId ?? '')?.[1];
  const byId = await reader.find(
    lists,
    open.flatMap((record) => storedId(record) ?? []),
  );
  const offers: Offer[] = [];
  for (const record of open) {
    const { born } = record.details;
    const offer = (by: Offer['by'], listed: ListedPlayer): void => {
      if (!isMemberId(record.id) || !taken.has(listed.id)) offers.push({ ...named(record), born, by, listed });
    };
    const listed = byId.get(storedId(record) ?? '');
    if (listed) offer(namesFit(record, listed) ? 'id-and-name' : 'id', listed);
    if ((listed && namesFit(record, listed)) || !isSought(record)) continue;
    const namesakes = await reader.find(lists, (await reader.namesakesOf(lists, record.name)).slice(0, 20));
    const fitting = [...namesakes.values()].filter((each) => !born || !each.born || born.startsWith(String(each.born)));
    if (fitting.length <= MOST_OFFERS_EACH) for (const each of fitting) offer('name', each);
  }
  return offers;
}
