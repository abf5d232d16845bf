import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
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

const ENGLISH = sourceFiles(/\/en(\/[\w-]+)?\.json$/);
const inHungarian = (file: string): string => file.replace(/\/en([/.])/, '/hu$1');

test('every catalogue is there in both languages', () => {
  expect(ENGLISH.length).toBeGreaterThan(25);
  expect(sourceFiles(/\/hu(\/[\w-]+)?\.json$/)).toEqual(ENGLISH.map(inHungarian).sort());
});

test.each(ENGLISH)('%s has the same messages and arguments in Hungarian', (file) => {
  expect(differences(read(file), read(inHungarian(file)), icuArguments)).toEqual([]);
});

const OF_LIBRARIES = sourceFiles(/^libs\/ui\/[\w-]+\/src\/messages\/en\.json$/);

test('no two libraries use the same namespace', () => {
  const namespaces = OF_LIBRARIES.flatMap((file) => Object.keys(JSON.parse(readFileSync(join(ROOT, file), 'utf8'))));
  expect(namespaces.length).toBeGreaterThan(40);
  expect(namespaces.filter((name, index) => namespaces.indexOf(name) !== index)).toEqual([]);
});

test('the check tells each kind of difference', () => {
  const english = { a: 'One', b: '{n, plural, other {# by {name}}}', c: 'This is not yet translated', d: '<b>{n}</b>' };
  const hungarian = { b: '{n} {nev}', c: english.c, d: '{n}', e: 'Öt' };
  expect(differences(english, hungarian, icuArguments)).toEqual([
    'a is missing',
    'b takes [n nev], not [n name]',
    'c is still English',
    'd takes [n], not [<b> n]',
    'e is surplus',
  ]);
});
