import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { LANGUAGES } from '@scorebook/messages';
import { ROOT } from '../club-process';
import { differences, type Messages } from './differences';
import { sourceFiles } from './sources';

function flatten(messages: object, prefix = ''): [string, string][] {
  return Object.entries(messages).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

function read(file: string): Messages {
  return Object.fromEntries(flatten(JSON.parse(readFileSync(join(ROOT, file), 'utf8'))));
}

function namesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`, ...namesIn(element.children)];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => namesIn(value))];
  });
}

const icuArguments = (message: string): string[] => namesIn(parse(message));

const ENGLISH = sourceFiles(/\/en\.json$/);

describe.each(LANGUAGES.filter((language) => language !== 'en'))('the translation into %s', (language) => {
  const translated = (file: string): string => file.replace(/en\.json$/, `${language}.json`);

  test('has a file for each English one, and no other', () => {
    expect(ENGLISH.length).toBeGreaterThan(25);
    expect(sourceFiles(new RegExp(`/${language}\\.json$`))).toEqual(ENGLISH.map(translated).sort());
  });

  test.each(ENGLISH)('has valid messages with the same arguments as %s', (file) => {
    expect(differences(read(file), read(translated(file)), icuArguments)).toEqual([]);
  });
});

const OF_LIBRARIES = sourceFiles(/^libs\/ui\/[\w-]+\/src\/messages\/en\.json$/);

test('no two libraries use the same namespace', () => {
  const namespaces = OF_LIBRARIES.flatMap((file) => Object.keys(JSON.parse(readFileSync(join(ROOT, file), 'utf8'))));
  expect(namespaces.length).toBeGreaterThan(40);
  expect(namespaces.filter((name, index) => namespaces.indexOf(name) !== index)).toEqual([]);
});

test('the check tells each kind of difference', () => {
  const english = { a: 'One', b: '{n, plural, other {# by {name}}}', c: 'This is not yet translated', d: '<b>{n}</b>' };
  const translation = { b: '{n} {nev}', c: english.c, d: '{n}', e: 'Öt' };
  expect(differences(english, translation, icuArguments)).toEqual([
    'a is missing',
    'b takes [n nev], not [n name]',
    'c is still English',
    'd takes [n], not [<b> n]',
    'e is surplus',
  ]);
});
