import type { LateEntry, Tournament } from '@scorebook/contracts';
import { publishRound, useWrite, write, type Write } from '@scorebook/ui-api';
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
  const entered = useRef<Tournament>(undefined);

  return useWrite<Arrival>(async ({ entry, opponent }) => {
    entered.current ??= await write('POST /tournaments/{id}/entries', { path: { id }, body: entry });
    const isNew = (player: string): boolean => !entrants.some((each) => each.id === player);
    const player =
      'player' in entry
        ? entry.player
        : entered.current.entrants.findLast((each) => isNew(each.id) && !each.member)?.id;
    if (!opponent || !player) return;

    const draft = await makeDraft(id, { round: 'current', by: 'hand' });
    // Anything unforeseen is left in the draft, for the arbiter to look at.
    if (draft.bye !== opponent) return;
    const { warnings } = await saveDraft(id, draft, pairedWithBye(draft, opponent, player));
    if (!warnings.some(({ players }) => players.includes(player) || players.includes(opponent)))
      await publishRound(id, t('late.reason'));
  }, onDone);
}
