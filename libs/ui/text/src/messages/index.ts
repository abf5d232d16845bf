import type { Language } from '@scorebook/messages';
import { useTranslations } from 'next-intl';
import type en from './en.json';

/** Loads a library's messages in one language. Its top-level keys are namespaces, which no two libraries share. */
export type Catalogue = (language: Language) => Promise<{ default: object }>;

type KeysOf<Messages> = {
  [Key in keyof Messages & string]: Messages[Key] extends string ? Key : `${Key}.${KeysOf<Messages[Key]>}`;
}[keyof Messages & string];

type TextHook<Messages> = <Namespace extends keyof Messages & string>(
  namespace: Namespace,
) => (key: KeysOf<Messages[Namespace]>, values?: Readonly<Record<string, string | number | Date>>) => string;

/**
 * `useTranslations`, with its keys checked against a library's messages and the common ones. Typing next-intl globally
 * would let a library use the text of one above it, and would also bind the boards, whose keys are data.
 */
export function textHook<Messages>(): TextHook<Messages & typeof en> {
  return useTranslations as unknown as TextHook<Messages & typeof en>;
}

export const commonCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<typeof en>();
