import type { TrfPlayer, TrfTournament } from '@scorebook/competition';
import type { FideSpeed } from '@scorebook/domain';
import type { Listed } from './listed';
import { catalogue, type Message, type MessageParams } from '@scorebook/messages';
import type { English } from './messages';

/** A player's line of the report, and what it is compared with. */
export interface CheckedPlayer extends TrfPlayer {
  readonly erased: boolean;
  /** It is known which word of the name is the family name. */
  readonly ordered: boolean;
  /** An id of no stated source, which may be the missing one. */
  readonly storedId: string | null;
  /** FIDE's, as the person's record has it today. */
  readonly ratingToday: number | null;
  readonly listed: (Listed & { readonly k: Readonly<Record<FideSpeed, number | null>> }) | null;
}

export interface ReportFacts {
  readonly trf: TrfTournament;
  readonly players: readonly CheckedPlayer[];
  readonly status: 'draft' | 'running' | 'finished' | 'cancelled';
  readonly standardChess: boolean;
  /** A fixture is a match of several games. */
  readonly longMatches: boolean;
  readonly unrated: boolean;
  /** The one in force for the tournament's speed, or else any other. */
  readonly list: { readonly speed: FideSpeed | 'combined'; readonly month: string | null } | null;
  /** Whether the list shows the chief arbiter with a licence. Null without a list. */
  readonly arbiterLicensed: boolean | null;
  readonly playedForfeits: readonly { readonly round: number; readonly players: readonly string[] }[];
  /** Null for a tournament that came from a file. */
  readonly setUpOn: string | null;
  readonly today: string;
}

type Code = keyof English['rating-report'];

export interface ReportFinding extends Message {
  readonly severity: 'stop' | 'warning';
  /** Where it is mended. `rating` takes the player's FIDE rating afresh. */
  readonly mend: 'event' | 'console' | 'list' | 'person' | 'name' | 'rating' | null;
  readonly player: string | null;
}

const word = catalogue<English, 'rating-report'>('rating-report');

type Finder = (code: Code, mend: ReportFinding['mend'], params?: MessageParams, player?: string) => ReportFinding;

function finder(severity: ReportFinding['severity']): Finder {
  return (code, mend, params, player) => ({ ...word(code, params), severity, mend, player: player ?? null });
}

export const stop: Finder = finder('stop');
export const warn: Finder = finder('warning');
