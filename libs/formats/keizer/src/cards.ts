import type { Crosstable, RoundEntry } from '@scorebook/competition';
import { tableByRounds, type Absence, type ScoreTerm, type Stage } from '@scorebook/formats-core';
import { fullRules, partsOf, type FullRules, type KeizerRules, type Share } from './rules';

/** What one round earns: a share of the opponent's value or, without an opponent, of the player's own. */
export interface Line {
  readonly kind: Exclude<ScoreTerm['kind'], 'own'>;
  readonly opponent: Card | null;
  readonly share: Share;
  readonly parts: number;
}

/** A player's season. */
export interface Card {
  readonly id: string;
  /** The place in the seeding order, from 0. */
  readonly seed: number;
  readonly rating: number | null;
  /** The first and the last round in which the player has a rank. */
  readonly firstRound: number;
  readonly lastRound: number;
  readonly rounds: readonly (RoundEntry | null)[];
  readonly lines: Line[];
}

export function tableOf(stage: Stage): Crosstable {
  return tableByRounds(stage, {
    system: 'swiss',
    unpaired: () => Array<RoundEntry>(stage.throughRound).fill({ type: 'bye', bye: 'zero' }),
  });
}

export function wasPaired(entry: RoundEntry | null): boolean {
  return entry !== null && (entry.type !== 'bye' || entry.bye === 'pairing');
}

function kindOf(entry: RoundEntry | null, absence: Absence | undefined): Line['kind'] {
  if (!entry || entry.type === 'bye') return wasPaired(entry) ? 'bye' : (absence ?? 'unexcused');
  return entry.type === 'forfeit' ? `forfeit-${entry.outcome}` : (entry.outcome ?? 'pending');
}

function sharesOf(rules: FullRules): Record<Line['kind'], Share> {
  return {
    win: '1',
    draw: '1/2',
    loss: rules.lossShare,
    'forfeit-win': '1',
    'forfeit-loss': '0',
    pending: '0',
    bye: rules.byeShare,
    club: rules.clubShare,
    excused: rules.excusedShare,
    unexcused: rules.unexcusedShare,
  };
}

/** In seeding order. */
export function cardsOf(stage: Stage<KeizerRules>): Card[] {
  const rules = fullRules(stage.rules);
  const cards = tableOf(stage).players.map(({ id, rating, rounds }, seed): Card => {
    const { enteredAfter = 0, leftAfter = null } = stage.entryOf(id) ?? {};
    // A round that is paired again or voided can bring in someone who entered after it.
    const firstPaired = rounds.findIndex(wasPaired) + 1 || Infinity;
    const firstRound = Math.min(enteredAfter + 1, stage.published + 1, firstPaired);
    return { id, seed, rating, firstRound, lastRound: leftAfter ?? Infinity, rounds, lines: [] };
  });
  const byId = new Map(cards.map((card) => [card.id, card]));
  const shares = sharesOf(rules);
  const parts = new Map(Object.values(shares).map((share) => [share, partsOf(share)]));
  for (const { id, rounds, lines } of cards) {
    const absences = stage.entryOf(id)?.absences;
    let excusesLeft = rules.excusedLimit ?? Infinity;
    for (const [index, entry] of rounds.entries()) {
      const kind = kindOf(entry, absences?.[index + 1]);
      const share = kind === 'excused' && excusesLeft-- <= 0 ? shares.unexcused : shares[kind];
      const opponent = entry && entry.type !== 'bye' ? (byId.get(entry.opponent) ?? null) : null;
      lines.push({ kind, opponent, share, parts: parts.get(share) ?? 0 });
    }
  }
  return cards;
}
