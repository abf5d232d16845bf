import type { Annotation, GameFact, GameNotes } from '@scorebook/games-core';
import { placesOfMoves } from './match-description';

export interface AnnotatedGame extends GameNotes {
  readonly facts: readonly GameFact[];
}

function joinedText(first: string | undefined, second: string | undefined): string | undefined {
  if (!first || second?.includes(first)) return second ?? first;
  return !second || first.includes(second) ? first : `${first} ${second}`;
}

function union<Item>(first: readonly Item[] | undefined, second: readonly Item[] | undefined): Item[] | undefined {
  const all = [...new Map([...(first ?? []), ...(second ?? [])].map((item) => [JSON.stringify(item), item])).values()];
  return all.length > 0 ? all : undefined;
}

function joined(own: Annotation, other: Annotation): Annotation {
  return {
    comment: joinedText(own.comment, other.comment),
    glyphs: union(own.glyphs, other.glyphs),
    clockMs: own.clockMs ?? other.clockMs,
    variations: union(own.variations, other.variations),
  };
}

/** The game's annotations with those of another version of it, or null where that has nothing new. */
export function withAnnotationsOf(
  own: AnnotatedGame,
  other: AnnotatedGame | undefined,
): GameNotes['annotations'] | null {
  const [places, otherPlaces] = [placesOfMoves(own.facts), placesOfMoves(other?.facts ?? [])];
  const gained = places.flatMap((place, move) => {
    const [before = {}, offered] = [own.annotations?.[place], other?.annotations?.[otherPlaces[move] ?? -1]];
    const after = offered && joined(before, offered);
    return after && JSON.stringify(after) !== JSON.stringify(joined(before, {}))
      ? [[place, { ...before, ...after }] as const]
      : [];
  });
  return gained.length > 0 ? { ...own.annotations, ...Object.fromEntries(gained) } : null;
}
