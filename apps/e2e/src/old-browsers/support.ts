import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { ROOT } from '../club-process';

export const readJson = (path: string) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** MDN's tables of which browser has what. */
export const compat: CompatData = readJson('node_modules/@mdn/browser-compat-data/data.json');

const TARGETS = (readJson('package.json').browserslist as string[])
  .map((entry) => entry.replace('ios_saf', 'safari_ios').split(' '))
  .map(([browser, version]) => ({ browser: browser as BrowserName, version: Number(version) }));

/** Whether one of the oldest supported browsers is without it. With `prefixed`, a vendor's prefix will do. */
export function isLacking(feature: Identifier | undefined, prefixed = false): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return TARGETS.some(
    ({ browser, version }) =>
      ![support[browser] ?? []]
        .flat()
        .some(
          ({ version_added: added, flags, prefix, alternative_name: otherName }) =>
            added &&
            !flags &&
            (prefixed || !(prefix || otherName)) &&
            (added.startsWith('≤') || parseFloat(added) <= version),
        ),
  );
}

export function partsOf(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

export interface BuiltIn {
  /** Such as `Array` or `Intl.Locale`. Empty for a global. */
  readonly owner: string;
  readonly name: string;
  readonly lacking: boolean;
  /** Known of the web's built-ins only. */
  readonly isStatic: boolean;
  /** The language's own, and not the web's. */
  readonly ofLanguage: boolean;
}

function* builtInsOf(owner: string, feature: Identifier, ofLanguage: boolean): Generator<BuiltIn> {
  for (const [key, part] of partsOf(feature)) {
    const name = key.replace(/_static$/, '');
    // The other keys are constructors, events and remarks.
    if (!/^[a-z\d]+$/i.test(name) || name === owner.split('.').at(-1)) continue;
    const lacking = isLacking(part);
    yield { owner: owner === 'Window' ? '' : owner, name, lacking, isStatic: name !== key, ofLanguage };
    if (!lacking && /^[A-Z]/.test(name)) yield* builtInsOf(owner ? `${owner}.${name}` : name, part, ofLanguage);
  }
}

/** Every global, and every member of those that all targets have. */
export const BUILT_INS: readonly BuiltIn[] = [
  ...builtInsOf('', compat.javascript.builtins!, true),
  ...builtInsOf('', compat.api, false),
];
