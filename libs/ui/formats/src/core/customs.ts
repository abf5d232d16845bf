import type { GameChoice, Scoring } from '@scorebook/contracts';

/** How a game's own events are usually run, where that differs from the formats' defaults. */
export interface Customs {
  /** The id of the one that the form starts with. */
  readonly preset?: string;
  /** Doubles, re-entries and side pools are offered. */
  readonly extras?: true;
  readonly scoring?: Scoring;
  readonly tiebreaks?: { readonly paired: string[]; readonly allPlayAll: string[] };
}

/** By game, or by game and variant. */
const CUSTOMS: Readonly<Record<string, Customs>> = {
  backgammon: { preset: 'knockout', extras: true },
  'draughts international': {
    scoring: { win: 2, draw: 1, loss: 0, pairingBye: 2 },
    tiebreaks: { paired: ['ARO', 'SOL-M', 'SOL', 'SB'], allPlayAll: ['WIN', 'DE', 'SB'] },
  },
};

export function customsOf({ kind, variant }: Pick<GameChoice, 'kind' | 'variant'>): Customs {
  return CUSTOMS[`${kind} ${variant}`] ?? CUSTOMS[kind] ?? {};
}
