import type { LateEntry, Tournament } from '@scorebook/contracts';
import { publishRound, read, useWrite, writeMinimal, type Write } from '@scorebook/ui-api';
import { useRef } from 'react';
import { makeDraft, saveDraft } from '../draft/api';
import { pairedWithBye } from '../draft/edits';
import { useText } from '../messages';

interface Arrival {
  readonly entry: LateEntry;
  /** The holder of the bye, to play the late-comer in the current round. */
  readonly opponent: string | undefined;
}

/** Enters a late-comer and, given an opponent, adds their board to the published round. No other board changes. */
export function useLateEntry({ id, entrants }: Tournament, onDone: () => void): Write<Arrival> {
  const t = useText('consolePlayers');
  // If the pairing fails, trying again must not enter a second guest of the same name.
  const entered = useRef(false);

  async function newGuest(): Promise<string | undefined> {
    const { entrants: now } = await read('GET /tournaments/{id}/entrants', { path: { id } });
    return now.findLast((each) => !each.member && !entrants.some((earlier) => earlier.id === each.id))?.id;
  }

  return useWrite<Arrival>(async ({ entry, opponent }) => {
    if (!entered.current) await writeMinimal('POST /tournaments/{id}/entries', { path: { id }, body: entry });
    entered.current = true;
    if (!opponent) return;
    const player = 'player' in entry ? entry.player : await newGuest();
    if (!player) return;

    await makeDraft(id, { round: 'current', by: 'hand' });
    const draft = await read('GET /tournaments/{id}/draft', { path: { id } });
    // Anything unforeseen is left in the draft, for the arbiter to look at.
    if (draft.bye !== opponent) return;
    await saveDraft(id, draft, pairedWithBye(draft, opponent, player));
    const { warnings } = await read('GET /tournaments/{id}/draft', { path: { id } });
    if (!warnings.some(({ players }) => players.includes(player) || players.includes(opponent)))
      await publishRound(id, t('late.reason'));
  }, onDone);
}
