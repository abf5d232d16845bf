import { nameKey } from './name-key';

export interface HiddenName {
  /** The name key of the full name. */
  readonly key: string;
  readonly publicName: string;
}

/** Puts the public name wherever the text has the full one, in any spelling that gives the same key. */
export function withPublicName(text: string, { key, publicName }: HiddenName): string {
  const count = key.split(' ').length;
  const words = [...text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)];
  let [shown, copied] = ['', 0];
  for (const [index, first] of words.entries()) {
    const last = words[index + count - 1];
    if (!last || first.index < copied) continue;
    const end = last.index + last[0].length;
    if (nameKey(text.slice(first.index, end)) !== key) continue;
    shown += text.slice(copied, first.index) + publicName;
    copied = end;
  }
  return shown + text.slice(copied);
}
