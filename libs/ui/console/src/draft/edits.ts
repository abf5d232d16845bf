import type { Draft, Pairing } from '@scorebook/contracts';

/** Each takes the other's place, be that on a board, on the bye or outside the pairing. */
export function swapped({ pairs, bye }: Pairing, one: string, other: string): Pairing {
  const swap = (player: string): string => (player === one ? other : player === other ? one : player);
  return { pairs: pairs.map(([first, second]) => [swap(first), swap(second)]), bye: bye && swap(bye) };
}

/** A new last board for two who are on none. If one of them had the bye, nobody has it now. */
export function paired({ pairs, bye }: Pairing, first: string, second: string): Pairing {
  return { pairs: [...pairs, [first, second]], bye: bye === first || bye === second ? null : bye };
}

export function unpaired({ pairs, bye }: Pairing, player: string): Pairing {
  return { pairs: pairs.filter((pair) => !pair.includes(player)), bye: bye === player ? null : bye };
}

/** The order of the boards does not count. */
export function samePairing(one: Pairing, other: Pairing): boolean {
  const boards = ({ pairs }: Pairing): string => pairs.map(String).sort().join(' ');
  return one.bye === other.bye && boards(one) === boards(other);
}

/** The holder of the bye gets the colour that they are due. */
export function pairedWithBye(draft: Draft, holder: string, player: string): Pairing {
  const wants = draft.boards.flatMap(({ players }) => players).find((each) => each.player === holder)?.wants;
  return wants?.colour === 'black' ? paired(draft, player, holder) : paired(draft, holder, player);
}
