import type { Absence, Tournament } from '@scorebook/contracts';
import { setRegistration, showTournament, writeMinimal } from '@scorebook/ui-api';
import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';

const TICKING = ['ticking'];

/** Here, or away with or without a kind of absence. */
export type Tick = 'here' | 'away' | Absence;

export interface Ticks {
  /** Made here, and still on their way. */
  readonly unsaved: Readonly<Record<string, { readonly tick: Tick }>>;
  readonly error: unknown;
  mark(players: readonly string[], tick: Tick): void;
}

/** A pairing would miss whatever is ticked but not saved yet. */
export function useIsTicking(): boolean {
  return useIsMutating({ mutationKey: TICKING }) > 0;
}

export function isCheckingIn({ status, rules }: Tournament): boolean {
  return status === 'draft' && rules.checkIn;
}

async function saveTicks(tournament: Tournament, players: readonly string[], tick: Tick): Promise<void> {
  const { id, published, traits } = tournament;
  if (!traits.paired) {
    for (const player of players) await setRegistration(id, player, tick === 'here');
    return;
  }
  const [present, absent] = tick === 'here' ? [[...players], []] : [[], [...players]];
  const absences =
    tick === 'here' || tick === 'away' ? undefined : Object.fromEntries(players.map((each) => [each, tick]));
  await writeMinimal('PUT /tournaments/{id}/attendance', {
    path: { id },
    body: { round: published + 1, present, absent, absences },
  });
}

/** Ticks are saved one at a time and in order, each showing its own effect, so that a queue at the door does not swamp the page. */
export function useTicks(tournament: Tournament): Ticks {
  const [unsaved, setUnsaved] = useState<Ticks['unsaved']>({});
  const [error, setError] = useState<unknown>();
  const client = useQueryClient();
  const save = useMutation({
    mutationKey: TICKING,
    scope: { id: 'ticking' },
    mutationFn: (ticked: Parameters<typeof saveTicks>) => saveTicks(...ticked),
    onSuccess: () => showTournament(client, tournament.id),
  });

  function mark(players: readonly string[], tick: Tick): void {
    const made = { tick };
    setError(undefined);
    setUnsaved((earlier) => ({ ...earlier, ...Object.fromEntries(players.map((player) => [player, made])) }));
    void save
      .mutateAsync([tournament, players, tick])
      .catch(setError)
      .finally(() => setUnsaved((all) => Object.fromEntries(Object.entries(all).filter(([, each]) => each !== made))));
  }

  return { unsaved, error, mark };
}
