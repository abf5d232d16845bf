import type { ScoreTerm, ScoreWorking, Stage } from '@scorebook/formats-core';
import { cardsOf, type Card, type Line } from './cards';
import { fullRules, PARTS, partsOf, topValueFor, type FullRules, type KeizerRules, type Share } from './rules';

/** By seed. A player without a rank has 0. */
type Values = Int32Array;

/** A player's score, in parts, with the values that it was worked out from. */
interface Scored {
  readonly parts: number;
  readonly round: number;
  readonly own: Values;
  /** For each round so far, from the first. */
  readonly byRound: readonly Values[];
}

export interface Ranked {
  readonly card: Card;
  readonly scored: Scored | undefined;
  /** For the next round. */
  readonly value: number | undefined;
}

/** Ranks can go round in a circle, so revaluing until they are stable needs an end. */
const MOST_PASSES = 10;
/** A game against someone who has left goes by this much of one's own value. */
const FOR_LEAVER = 3 / 4;
const FADING: readonly Share[] = ['1', '1', '3/4', '1/2', '1/4'];

function ownShare({ ownValue }: FullRules, round: number): Share {
  return ownValue === 'counts' ? '1' : ownValue === 'fades' ? (FADING[round] ?? '0') : '0';
}

/** What a line's share is taken of. */
function valueIn({ opponent }: Line, { seed }: Card, values: Values | undefined): number {
  const own = values?.[seed] ?? 0;
  return opponent ? values?.[opponent.seed] || FOR_LEAVER * own : own;
}

function hasRank({ firstRound, lastRound }: Card, round: number): boolean {
  return firstRound <= round && round <= lastRound;
}

/** The season, replayed from round 1. */
class Replay {
  private readonly scores = new Map<Card, Scored>();
  /** The values that held before each round. */
  private readonly dealt: Values[] = [];
  private ranking: readonly Card[] = [];

  constructor(
    private readonly cards: readonly Card[],
    private readonly rules: FullRules,
  ) {}

  /** Those who have left come last, and keep the score that they left with. */
  tableAfter(last: number): Ranked[] {
    for (let round = 1; round <= last; round++) this.play(round);
    const next = this.fieldFor(last + 1);
    const values = this.deal(next);
    if (last === 0) this.score(next, 0, values);
    const listed = new Set([...this.ranking, ...next]);
    const others = this.cards.filter((card) => !listed.has(card));
    return [...listed, ...this.sorted(others)].map((card) => ({
      card,
      scored: this.scores.get(card),
      value: values[card.seed] || undefined,
    }));
  }

  private play(round: number): void {
    let field = this.fieldFor(round);
    this.dealt.push(this.deal(field));
    for (let pass = 0; pass < (this.rules.revaluation === 'stable' ? MOST_PASSES : 1); pass++) {
      this.score(field, round, this.deal(field));
      const before = field;
      field = this.sorted(field);
      if (field.every((card, index) => card === before[index])) break;
    }
    this.ranking = field;
  }

  /** Newcomers join at the bottom. */
  private fieldFor(round: number): Card[] {
    const newcomers = this.cards.filter(({ firstRound }) => firstRound === round);
    return [...this.ranking, ...newcomers].filter((card) => hasRank(card, round));
  }

  private deal(field: readonly Card[]): Values {
    const top = topValueFor(field.length, this.rules);
    const values = new Int32Array(this.cards.length);
    for (const [index, { seed }] of field.entries()) values[seed] = top - index;
    return values;
  }

  private score(field: readonly Card[], round: number, own: Values): void {
    const byRound = this.dealt.map((then) => (this.rules.revaluation === 'none' ? then : own));
    const ownParts = partsOf(ownShare(this.rules, round));
    for (const card of field) {
      let parts = ownParts * (own[card.seed] ?? 0);
      for (let index = 0; index < round; index++) {
        const line = card.lines[index];
        if (line?.parts) parts += line.parts * valueIn(line, card, byRound[index]);
      }
      this.scores.set(card, { parts, round, own, byRound });
    }
  }

  private sorted(cards: readonly Card[]): Card[] {
    return cards
      .map((card) => ({ card, scored: this.scores.get(card) }))
      .sort((a, b) => compareScores(a, b) || a.card.seed - b.card.seed)
      .map(({ card }) => card);
  }
}

/** By score, then by rating. */
export function compareScores(a: Omit<Ranked, 'value'>, b: Omit<Ranked, 'value'>): number {
  return (b.scored?.parts ?? 0) - (a.scored?.parts ?? 0) || (b.card.rating ?? 0) - (a.card.rating ?? 0);
}

/** Everyone, best first, after `throughRound`. */
export function rankingOf(stage: Stage<KeizerRules>): Ranked[] {
  return new Replay(cardsOf(stage), fullRules(stage.rules)).tableAfter(stage.throughRound);
}

export function scoreOf({ scored }: Ranked): number {
  return (scored?.parts ?? 0) / PARTS;
}

export function workingOf(ranked: Ranked, rules: KeizerRules): ScoreWorking {
  const { card, scored } = ranked;
  if (!scored) return { total: 0, terms: [] };
  const times = (share: Share, value: number): Pick<ScoreTerm, 'share' | 'value' | 'points'> => ({
    share,
    value,
    points: (partsOf(share) * value) / PARTS,
  });
  const own = times(ownShare(fullRules(rules), scored.round), scored.own[card.seed] ?? 0);
  const rounds = card.lines.slice(0, scored.round).map((line, index): ScoreTerm => {
    const { kind, opponent, share } = line;
    const values = scored.byRound[index];
    return {
      round: index + 1,
      kind,
      opponent: opponent?.id ?? null,
      ...times(share, valueIn(line, card, values)),
      ...(opponent && !values?.[opponent.seed] && { left: true }),
    };
  });
  const ownTerms: ScoreTerm[] = own.share === '0' ? [] : [{ round: null, kind: 'own', opponent: null, ...own }];
  return { total: scoreOf(ranked), terms: [...ownTerms, ...rounds] };
}
