import { useTranslations } from 'next-intl';
import type { en } from './en';
import type { offBoard } from './en/off-board';

export type Catalogue = typeof en & typeof offBoard;

type KeysOf<Messages> = {
  [Key in keyof Messages & string]: Messages[Key] extends string ? Key : `${Key}.${KeysOf<Messages[Key]>}`;
}[keyof Messages & string];

export type Text<Section extends keyof Catalogue> = (
  key: KeysOf<Catalogue[Section]>,
  values?: Readonly<Record<string, string | number | Date>>,
) => string;

/** `useTranslations` with checked keys. Typing next-intl globally would also bind the boards, whose keys are data. */
export function useText<Section extends keyof Catalogue>(section: Section): Text<Section> {
  return useTranslations(section) as unknown as Text<Section>;
}
