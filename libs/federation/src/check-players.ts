import { nameKey, TITLES, type FideSpeed } from '@scorebook/domain';
import { inStartingOrder } from './starting-order';
import { stop, warn, type CheckedPlayer, type ReportFacts, type ReportFinding } from './facts';
import { paceOf } from './pace';

const LONGEST_NAME = 33;

function* withoutId(
  { id, name, storedId, born, sex, federation }: CheckedPlayer,
  host: string | undefined,
): Generator<ReportFinding> {
  yield storedId ? stop('id-unconfirmed', 'person', { name, id: storedId }, id) : stop('no-id', 'person', { name }, id);
  if (storedId) return;
  if (federation && host && federation !== host) yield warn('foreign-newcomer', 'person', { name, federation }, id);
  else if (!sex || !/^\d{4}\D(?!00)\d\d\D(?!00)\d\d$/.test(born ?? '')) yield warn('newcomer', 'person', { name }, id);
}

function* againstList(player: CheckedPlayer, speed: FideSpeed | null): Generator<ReportFinding> {
  const { id, name, listed } = player;
  if (!listed) return;
  const year = /\d{4}/.exec(player.born ?? '')?.[0];
  const compared: Record<string, readonly [own: unknown, theirs: unknown]> = {
    name: [name, nameKey(name) === nameKey(listed.name) || !listed.name ? name : listed.name],
    sex: [player.sex, listed.sex ?? player.sex],
    federation: [player.federation, listed.federation ?? player.federation],
    born: [year, listed.born ?? year],
    title: [player.title?.toUpperCase(), listed.title],
    ...(speed && { rating: [player.fideRating, listed.ratings[speed]] }),
  };
  for (const [field, values] of Object.entries(compared)) {
    const [own = '–', theirs = '–'] = values.map((value) => (value ? String(value) : undefined));
    if (own === theirs) continue;
    const onlyOutdated = field === 'rating' && speed && player.ratingToday === listed.ratings[speed];
    yield warn('differs-from-list', onlyOutdated ? 'rating' : 'person', { name, field, own, listed: theirs }, id);
  }
}

function* ratings({ trf, players, status }: ReportFacts): Generator<ReportFinding> {
  if (players.every(({ fideRating }) => !fideRating)) {
    yield warn('nobody-rated', 'list');
    return;
  }
  const own = new Map(trf.table.players.map(({ id, rating }) => [id, rating]));
  const count = players.filter(({ id, fideRating }) => (fideRating ?? null) !== own.get(id)).length;
  if (count > 0 && trf.tiebreaks.some((code) => /^(ARO|TPR)/.test(code)))
    yield warn('tiebreaks-by-own-ratings', 'console', { count });
  if (status === 'draft' || trf.teams || trf.table.system !== 'swiss') return;
  // The unrated are placed by an estimate, which the arbiter is free to make.
  const rated = players.filter(({ fideRating }) => fideRating);
  const due = inStartingOrder(rated, ({ fideRating = null, title, name }) => ({
    rating: fideRating,
    title: TITLES.find((each) => each === title) ?? null,
    name,
  }));
  const at = rated.findIndex((player, index) => player !== due[index]);
  if (at >= 0) yield warn('starting-order', null, { name: due[at]?.name ?? '', other: rated[at]?.name ?? '' });
}

export function* checkPlayers(facts: ReportFacts): Generator<ReportFinding> {
  const { trf, players, list } = facts;
  const speed = paceOf(trf.details.timeCode)?.speed ?? 'standard';
  // Another month's ratings would differ for nearly everyone.
  const hasRatings =
    list && [speed, 'combined'].includes(list.speed) && [null, trf.details.startDate?.slice(0, 7)].includes(list.month);
  const holders = new Map<string, string>();
  for (const [at, player] of players.entries()) {
    const { id, name, fideId, fideRating = null, ratingToday, listed } = player;
    if (player.erased) {
      yield stop('erased', null, { number: at + 1 });
      continue;
    }
    const other = fideId && holders.get(fideId);
    if (!fideId) yield* withoutId(player, trf.details.federation);
    else if (other) yield stop('id-twice', 'person', { id: fideId, name, other }, id);
    else if (list && !listed) yield warn('id-not-listed', 'person', { id: fideId, name }, id);
    if (fideId) holders.set(fideId, name);

    if (!player.ordered) yield warn('name-order', 'name', { name }, id);
    if (name.length > LONGEST_NAME)
      yield warn('name-too-long', 'person', { name, cut: name.slice(0, LONGEST_NAME) }, id);
    yield* againstList(player, hasRatings ? speed : null);
    if (hasRatings && listed) continue;
    if (fideRating !== null && ratingToday === null)
      yield warn('rating-unconfirmed', 'person', { name, rating: String(fideRating) }, id);
    else if (fideRating !== ratingToday)
      yield warn(
        'rating-changed',
        'rating',
        { name, rating: String(fideRating ?? '–'), today: String(ratingToday) },
        id,
      );
  }
  yield* ratings(facts);
}
