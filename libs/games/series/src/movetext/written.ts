import type { Finding } from '@scorebook/games-core';

/** A move or a set-up position as the file has it, with its notes. */
export interface WrittenMove {
  text: string;
  readonly line: number;
  readonly isSetUp: boolean;
  preface?: string;
  comment?: string;
  glyphs?: number[];
  variations?: WrittenMove[][];
  /** The file ends right after its last character. */
  endsFile?: boolean;
}

export interface WrittenGame {
  readonly line: number;
  readonly tags: Map<string, string>;
  moves: WrittenMove[];
  /** Before the first move. */
  comment?: string;
  /** The result that ends the moves. */
  closing?: string;
  readonly findings: Finding[];
}

export function joined(first: string | undefined, second: string): string {
  return first && second ? `${first} ${second}` : first || second;
}

/** The moves and their notes as one line of text. */
export function spellOut(moves: readonly WrittenMove[]): string {
  const words = moves.flatMap(({ text, isSetUp, preface, comment, glyphs = [], variations = [] }) => [
    preface && `{${preface}}`,
    isSetUp ? `/FEN "${text}"/` : text,
    ...glyphs.map((glyph) => `$${glyph}`),
    comment && `{${comment}}`,
    ...variations.map((line) => `(${spellOut(line)})`),
  ]);
  return words.filter(Boolean).join(' ');
}

/** Programs differ in how they capitalise a tag's name. */
export function tagOf({ tags }: Pick<WrittenGame, 'tags'>, name: string): string | undefined {
  const value = tags.get(name) ?? tags.get(name.toLowerCase()) ?? tags.get(name.toUpperCase());
  return value?.trim() || undefined;
}
