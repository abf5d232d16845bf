import { perfectMatching, type Pair } from '../matching/maximum-matching';
import { Shortlist } from '../matching/shortlist';
import { mayMeet, type Team } from './field';

type PairTest = (a: Team, b: Team) => boolean;

function shortlistOf(teams: readonly Team[]): Shortlist<Team> {
  const sample = perfectMatching(teams, mayMeet);
  if (!sample) throw new Error('The teams were taken to be pairable, and are not.');
  return new Shortlist(sample, mayMeet);
}

/** A cost that counts the teams of a pair for which the test holds. */
function counting(test: PairTest): (a: Team, b: Team) => number {
  return (a, b) => Number(test(a, b)) + Number(test(b, a));
}

/**
 * The lower teams that the top scoregroup draws up (C.04.6, Art. 3.5). All the unpaired teams are matched, so that
 * whoever is left can still be paired. `unpaired` is by falling score and rising number.
 */
export function upfloatersOf(unpaired: readonly Team[], top: number, next: number | undefined): Team[] {
  const lower = unpaired.filter(({ score }) => score < top);
  const isUp: PairTest = (team, partner) => team.score < top && partner.score === top;
  const upIn = (list: Shortlist<Team>): Team[] => lower.filter((team) => isUp(team, list.partnerOf(team)));
  const reachesDown: PairTest = (team, partner) => team.score === next && partner.score < team.score;

  /** C4 and C5. */
  function fewestAndHighest(): Shortlist<Team> {
    const list = shortlistOf(unpaired);
    list.minimise(counting(isUp));
    if (upIn(list).length === 0) return list;
    for (const score of [...new Set(lower.map((team) => team.score))].reverse())
      list.minimise(counting((team, partner) => team.score === score && isUp(team, partner)));
    return list;
  }

  let list = fewestAndHighest();
  if (upIn(list).length === 0) return [];
  // C6 is passed or failed. Where every set fails it, it has no say.
  list.minimise(counting(reachesDown));
  if (lower.filter((team) => reachesDown(team, list.partnerOf(team))).length > 1) list = fewestAndHighest();
  // C7, and then the first set in order.
  list.minimise(counting((team, partner) => team.floated !== null && isUp(team, partner)));
  for (const team of lower) list.prefer(team, (partner) => Number(!isUp(team, partner)));
  return upIn(list);
}

/** Pairs the residents, who are on the top score, and their upfloaters (Art. 3.6). */
export function pairBracket(teams: readonly Team[], top: number): Pair<Team>[] {
  const byNumber = teams.toSorted((a, b) => a.number - b.number);
  const list = shortlistOf(byNumber);
  const wantSame: PairTest = (a, b) => a.wants !== null && a.wants.colour === b.wants?.colour;
  // C8, C9 and C10.
  list.minimise((a, b) => Number(wantSame(a, b)));
  list.minimise((a, b) => Number(wantSame(a, b) && a.wants?.strength === 'strong' && b.wants?.strength === 'strong'));
  list.minimise(counting((team, partner) => team.score < top && partner.floated !== null));
  // The first pairing in order: the lowest numbers head their pairs, and then each has the lowest opponent.
  for (const team of byNumber) list.prefer(team, (partner) => Number(partner.number < team.number));
  for (const team of byNumber.filter((each) => each.number < list.partnerOf(each).number)) {
    list.prefer(team, ({ number }) => number);
    list.fix(team);
  }
  return list.pairs();
}
