import type { Tournament } from '@scorebook/contracts';
import { isSingleMatch } from '@scorebook/ui-teams';
import { boardsOf, currentRound, isGame } from '@scorebook/ui-tournaments';

export const VIEWS = [
  'names',
  'results',
  'boards',
  'live',
  'bracket',
  'standings',
  'winners',
  'prizes',
  'pools',
] as const;
export type View = (typeof VIEWS)[number];

export type Phase = 'waiting' | 'before' | 'during' | 'after';

function timesOf(tournament: Tournament): { start: number; end: number } {
  const times = tournament.revisions.find(({ round }) => round === currentRound(tournament));
  return { start: Date.parse(times?.startsAt ?? ''), end: Date.parse(times?.endsAt ?? '') };
}

/** A round begins at its announced time, or else with its first move or played result. */
export function phaseOf(tournament: Tournament, now: number): Phase {
  if (tournament.status === 'finished') return 'after';
  if (tournament.traits.continuous) return tournament.status === 'draft' ? 'waiting' : 'during';
  const games = boardsOf(tournament, currentRound(tournament)).filter(isGame);
  if (games.length === 0) return tournament.fixtures.some(({ result }) => result) ? 'after' : 'waiting';
  if (games.every(({ status, adjourned }) => status === 'done' || adjourned)) return 'after';
  const begun = games.some(
    ({ live, result, teamMatch }) => live || teamMatch?.boards.length || result?.type === 'played',
  );
  return begun || timesOf(tournament).start <= now ? 'during' : 'before';
}

/** What the wall pages through. A view with nothing in it is skipped later. */
export function programmeOf(tournament: Tournament, phase: Phase): View[] {
  if (phase === 'waiting') return [];
  const round = currentRound(tournament);
  const ending: View[] = tournament.status === 'finished' ? ['prizes'] : [];
  if (isSingleMatch(tournament)) return tournament.fixtures.length > 1 ? ['boards', 'live'] : ['results'];
  if (tournament.boards && phase !== 'after')
    return [tournament.traits.bracket ? 'bracket' : 'results', 'boards', 'live'];
  if (phase === 'after')
    return tournament.traits.bracket
      ? ['winners', 'bracket', 'standings', ...ending]
      : ['standings', ...ending, 'results', 'bracket'];
  if (tournament.traits.continuous) return ['standings', 'results', 'live'];
  if (round === 'due') return ['names', 'bracket', 'live'];
  if (tournament.traits.anyOrder) return ['standings', 'results', 'live'];
  if (phase === 'before') return ['names'];
  // Late-comers still look for their boards until the first game is over.
  const decided = boardsOf(tournament, round).some(({ result }) => result?.type === 'played');
  return decided ? ['results', 'live'] : ['results', 'names', 'live'];
}

export type Countdown = { readonly to: 'start' | 'end'; readonly seconds: number };

export function countdownOf(tournament: Tournament, now: number, endsAt?: string | null): Countdown | null {
  const phase = phaseOf(tournament, now);
  const times = timesOf(tournament);
  const [start, end] = [times.start, endsAt ? Date.parse(endsAt) : times.end];
  if (phase === 'before' && start > now) return { to: 'start', seconds: Math.ceil((start - now) / 1000) };
  if (phase === 'during' && !Number.isNaN(end))
    return { to: 'end', seconds: Math.max(0, Math.ceil((end - now) / 1000)) };
  return null;
}
