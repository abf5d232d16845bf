import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../club-process';
import { sourceFiles } from './sources';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const SOURCES = sourceFiles(
  /^libs\/(clocks|congress|dice|domain|formats|games|prizes|records|review|server)\/.*(?<!spec)\.ts$/,
).map(read);

/** The quoted words in each part of the text that the pattern finds. */
function quotedIn(text: string, pattern: RegExp): string[] {
  return (text.match(pattern) ?? []).flatMap((part) => [...part.matchAll(/'([\w.-]+)'/g)].map(([, word]) => word!));
}

const declared = SOURCES.flatMap((source) => quotedIn(source, /DomainEvent<(\s*\|?\s*'[\w.-]+')+/g));
const facts = SOURCES.flatMap((source) => source.match(/export type \w+Fact =[^]*?;\n\n/g) ?? []).flatMap((union) =>
  quotedIn(union, /readonly type:(\s*\|?\s*'[\w-]+')+/g),
);
const TYPES = [...new Set([...declared, ...['game-started', 'game-ended', ...facts].map((fact) => `game.${fact}`)])];

test('the sources are searched well enough to find each kind of event', () => {
  expect(TYPES).toEqual(
    expect.arrayContaining(['match.flag-fell', 'member.erased', 'prizes.listed', 'game.resigned', 'game.raccooned']),
  );
});

test.each(['en', 'hu'])(
  'the audit trail has a sentence in %s for every type of event, and for no other',
  (language) => {
    const { audit } = JSON.parse(read(`libs/ui/audit/src/messages/${language}.json`)) as {
      audit: { events: Record<string, object> };
    };
    const worded = Object.entries(audit.events).flatMap(([category, names]) =>
      Object.keys(names).map((name) => `${category}.${name}`),
    );
    expect(worded.sort()).toEqual(TYPES.toSorted());
  },
);
