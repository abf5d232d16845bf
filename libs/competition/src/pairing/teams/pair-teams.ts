import type { TeamTerms } from '../../crosstable';
import { maximumMatching, perfectMatching, type Pair } from '../matching/maximum-matching';
import type { DeadEnd, PairingOutcome, PairingRequest } from '../model';
import { pairBracket, upfloatersOf } from './brackets';
import { allocateColours } from './colours';
import { mayMeet, teamsOf, type Team } from './field';

type Allowed = typeof mayMeet;

/** Null for an even field, and undefined where no choice leaves the others pairable (C.04.6, Art. 3.4). */
function byeAmong(teams: readonly Team[], allowed: Allowed, candidates: readonly Team[]): Team | null | undefined {
  const pairableWithout = (bye: Team | null): boolean =>
    perfectMatching(
      teams.filter((team) => team !== bye),
      allowed,
    ) !== null;
  if (teams.length % 2 === 0) return pairableWithout(null) ? null : undefined;
  return candidates
    .toSorted((a, b) => a.score - b.score || b.played - a.played || b.number - a.number)
    .find(pairableWithout);
}

function deadEndOf(teams: readonly Team[], unbarred: readonly Team[]): DeadEnd {
  const easings: readonly (readonly [DeadEnd['cause'], Allowed, readonly Team[]])[] = [
    ['forbidden-pairs', (a, b) => !a.met.has(b.id), unbarred],
    ['bye', mayMeet, teams],
    ['rematches', (a, b) => !a.keptFrom.has(b.id), unbarred],
  ];
  const [cause = 'several'] = easings.find(([, ...eased]) => byeAmong(teams, ...eased) !== undefined) ?? [];
  const stranded = new Set(maximumMatching(teams, mayMeet).oddGroups.flat());
  return { cause, players: teams.filter((team) => stranded.has(team)).map(({ id }) => id) };
}

/** FIDE's Swiss Team Pairing System, as of February 2026. */
export function pairTeams(request: PairingRequest, terms: TeamTerms): PairingOutcome {
  const present = new Set(request.present);
  const teams = teamsOf(request, terms).filter(({ id }) => present.has(id));
  const unbarred = teams.filter(({ barredFromBye }) => !barredFromBye);
  const bye = byeAmong(teams, mayMeet, unbarred);
  if (bye === undefined) return { deadEnd: deadEndOf(teams, unbarred) };

  const scores = [...new Set(teams.map(({ score }) => score))].sort((a, b) => b - a);
  let unpaired = teams.filter((team) => team !== bye).sort((a, b) => b.score - a.score);
  const matches: Pair<Team>[] = [];
  for (const [index, top] of scores.entries()) {
    const residents = unpaired.filter(({ score }) => score === top);
    if (residents.length === 0) continue;
    const bracket = [...residents, ...upfloatersOf(unpaired, top, scores[index + 1])];
    matches.push(...pairBracket(bracket, top));
    unpaired = unpaired.filter((team) => !bracket.includes(team));
  }

  const pairs = matches
    .map(([a, b]) => ((b.score - a.score || a.number - b.number) < 0 ? ([a, b] as const) : ([b, a] as const)))
    .sort(([a, lowerA], [b, lowerB]) => b.score - a.score || lowerB.score - lowerA.score || a.number - b.number)
    .map(([a, b]) => allocateColours(a, b, request.initialColour))
    .map(({ white, black }) => [white.id, black.id] as const);
  return { pairing: { pairs, bye: bye?.id ?? null } };
}
