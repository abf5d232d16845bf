import type { Refused, Seat } from '@scorebook/games-core';
import type { BackgammonState } from '../model';
import { refuse } from '../refusals';

/** The rules set no limit. This one keeps the score of thousands of such games a safe integer. */
export const HIGHEST_CUBE = 1_099_511_627_776;

export function isCubeValue(value: number): boolean {
  return value >= 1 && value <= HIGHEST_CUBE && Number.isInteger(Math.log2(value));
}

function whyNoRoomAbove(value: number): Refused | null {
  return value >= HIGHEST_CUBE ? refuse('cube-limit', { most: HIGHEST_CUBE }) : null;
}

export function whyNoDouble({ crawford, cube, settings, score }: BackgammonState, seat: Seat): Refused | null {
  if (crawford) return refuse('double-in-crawford');
  if (cube.owner !== null && cube.owner !== seat) return refuse('double-by-non-owner');
  if (settings.length > 0 && score[seat] + cube.value >= settings.length) return refuse('dead-cube');
  return whyNoRoomAbove(cube.value);
}

export function whyNoBeaver({ settings, cube, cubeOffer }: BackgammonState): Refused | null {
  if (settings.length > 0) return refuse('beaver-in-match');
  if (!settings.beavers) return refuse('beavers-off');
  return cubeOffer?.beaver ? refuse('no-raccoons') : whyNoRoomAbove(cube.value * 2);
}
