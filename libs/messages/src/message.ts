import type { Language } from './languages';

/** A sentence inside a sentence is a message too. */
export type MessageParams = Readonly<Record<string, string | number | Message>>;

/** Something to tell a person, in no language yet. It is plain data, so it can be stored or sent to another thread. */
export interface Message {
  /** Two catalogues may word the same code differently. */
  readonly catalogue: string;
  readonly code: string;
  readonly params: MessageParams;
  /** People read this instead, while programs still get `code` and `params`. */
  readonly shownAs?: Message;
}

/** One language's file: ICU messages by catalogue and code. */
export type Catalogues = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** Imports one library's file for a language. */
export type MessageLoader = (language: Language) => Promise<{ readonly default: Catalogues }>;

export type MessageMaker<Code> = (code: Code, params?: MessageParams) => Message;

/** Makes the messages of one catalogue. `English` is the type of the library's `en.json`, which gives the codes. */
export function catalogue<English, Name extends keyof English & string>(
  name: Name,
): MessageMaker<keyof English[Name] & string> {
  return (code, params = {}) => ({ catalogue: name, code, params });
}
