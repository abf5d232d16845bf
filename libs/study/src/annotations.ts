import type { Annotation, FreePlay, Game, GameFact, GameNotes, VariationMove } from '@scorebook/games-core';
import { readComment, writeComment } from './comment-arrows';
import { joinRemarks, type NotedMove, type Notes, type Remarks } from './notes';
import { freePlayOf } from './position';
import { weave, type Loom, type Woven } from './weave';

export interface SignedNotes {
  readonly notes: Notes;
  /** Stands before each comment. Null for the reader's own. */
  readonly author: string | null;
}

interface RecordedGame extends GameNotes {
  readonly facts: readonly GameFact[];
}

interface Link extends Woven<Link>, Omit<VariationMove, 'variations'> {}

export function signed(remarks: Remarks, author: string | null): Remarks {
  return author !== null && remarks.comment ? { ...remarks, comment: `${author}: ${remarks.comment}` } : remarks;
}

function linksOf(game: Game, from: unknown, line: readonly VariationMove[]): Link[] {
  let state = from;
  return line.map(({ variations, ...move }) => {
    const before = state;
    state = game.evolve(before, move.fact);
    return {
      ...move,
      step: game.describe(before, move.fact),
      view: game.view(state),
      variations: variations?.map((each) => linksOf(game, before, each)),
    };
  });
}

function annotationOf({ fact, step, view, variations, ...said }: Link): Annotation {
  const lines = variations?.map((line) => line.map((link) => ({ ...annotationOf(link), fact: link.fact })));
  return { ...said, variations: lines };
}

function loomOf(rules: FreePlay, author: string | null): Loom<Link> {
  return {
    rules,
    frameOf: (played) => played,
    repeat: ({ fact, step, view }) => ({ fact, step, view }),
    mark(link, remarks) {
      const { comment, ...marks } = signed(remarks, author);
      // Typed text must not pass for a command, such as a clock's reading.
      const added = { ...marks, comment: comment?.replaceAll('[%', '[ %') };
      const joined = joinRemarks({ ...readComment(link.comment), glyphs: link.glyphs }, added);
      return { ...link, comment: writeComment(joined) || undefined, glyphs: joined.glyphs };
    },
  };
}

/**
 * A game's annotations with these notes among them, as a file has them. `before` is the match's state as the game
 * begins.
 */
export function annotationsWith(
  game: Game,
  before: unknown,
  { facts, annotations }: RecordedGame,
  layers: readonly SignedNotes[],
): { annotations: Record<number, Annotation>; stranded: NotedMove[] } {
  const line = facts.map((fact, at) => ({ ...annotations?.[at], fact }));
  let links = linksOf(game, before, line);
  const stranded: NotedMove[] = [];
  for (const { notes, author } of layers) {
    const woven = weave(links, notes, loomOf(freePlayOf(game.kind), author));
    links = woven.frames;
    stranded.push(...woven.stranded);
  }
  return { annotations: Object.fromEntries(links.map((link, at) => [at, annotationOf(link)])), stranded };
}
