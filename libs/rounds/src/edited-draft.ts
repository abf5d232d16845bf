import type { Pairing } from '@scorebook/competition';
import { PAIRING_RULES_VERSION, type Draft, type TournamentEvent } from '@scorebook/domain';
import { boardsIn, boardsNotIn } from './boards';

/** It names who set each board, since public files withhold the earlier drafts that would show it. */
export function editedDraft(
  draft: Pick<Draft, keyof Pairing | 'round' | 'authors'>,
  pairing: Pairing,
  editor: string,
): TournamentEvent {
  const changed = new Set(boardsNotIn(pairing, draft).map(([first]) => first));
  const authors = boardsIn(pairing).flatMap(([first]) => {
    const author = changed.has(first) ? editor : draft.authors?.[first];
    return author === undefined ? [] : [[first, author] as const];
  });
  const [{ round }, { pairs, bye }] = [draft, pairing];
  return {
    type: 'tournament.round-drafted',
    data: {
      round,
      pairs,
      bye,
      manual: true,
      rulesVersion: PAIRING_RULES_VERSION,
      authors: Object.fromEntries(authors),
    },
  };
}
