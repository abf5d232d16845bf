import { knockoutRounds } from '@scorebook/competition';
import { ok, type Result } from '@scorebook/games-core';
import { chooseGame } from '../game-choice';
import { refuse } from '../refusals';
import { FORMATS, type TournamentEvent, type TournamentSetup } from './events';
import type { TournamentState } from './state';

export interface TournamentRequest {
  readonly kind: string;
  readonly variant?: string;
  readonly format: string;
  readonly players: readonly string[];
  readonly length?: number;
  readonly lengths?: readonly number[];
  readonly draw?: TournamentSetup['draw'];
  readonly options?: TournamentSetup['options'];
  readonly clock?: TournamentSetup['clock'];
}

function setupFrom({
  kind,
  variant,
  players,
  length,
  lengths = [],
  draw = 'seeded',
  options = {},
  clock = null,
  ...request
}: TournamentRequest): Result<TournamentSetup> {
  const format = FORMATS.find((known) => known === request.format);
  if (!format) return refuse('unknown-format', { format: request.format, formats: FORMATS.join(', ') });
  if (players.length < 2) return refuse('too-few-players');
  if (new Set(players).size < players.length) return refuse('same-player-twice');
  const rounds = knockoutRounds(players.length);
  if (lengths.length > rounds) return refuse('too-many-lengths', { given: lengths.length, rounds });

  const usual = chooseGame({ kind, variant, options, length: length ?? lengths.at(-1) });
  if (!usual.ok) return usual;
  const unplayable = lengths
    .map((each) => chooseGame({ kind, variant, options, length: each }))
    .find((chosen) => !chosen.ok);
  if (unplayable) return unplayable;
  const { settings } = usual.value;
  return ok({
    kind,
    variant: settings.variant,
    format,
    players,
    draw,
    options,
    clock,
    lengths: Array.from({ length: rounds }, (_, round) => lengths[round] ?? settings.length),
  });
}

/** Creates a draft, or replaces the set-up of one. */
export function setUpTournament(state: TournamentState | null, request: TournamentRequest): Result<TournamentEvent[]> {
  if (state && state.status !== 'draft') return refuse('tournament-started');
  const setup = setupFrom(request);
  return setup.ok ? ok([{ type: state ? 'tournament.changed' : 'tournament.created', data: setup.value }]) : setup;
}

export function discardTournament({ status }: TournamentState): Result<TournamentEvent[]> {
  return status === 'draft' ? ok([{ type: 'tournament.discarded', data: {} }]) : refuse('tournament-started');
}
