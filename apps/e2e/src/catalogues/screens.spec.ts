import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { ROOT } from '../club-process';
import { differences, type Messages } from './differences';
import { sourceFiles } from './sources';

const TEXT = 'libs/ui/screens/src/text';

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
  expect(ENGLISH.length).toBeGreaterThan(40);
  expect(sourceFiles(/\/hu(\/[\w-]+)?\.json$/)).toEqual(ENGLISH.map(inHungarian).sort());
});

test.each(ENGLISH)('%s has the same messages and arguments in Hungarian', (file) => {
  expect(differences(read(file), read(inHungarian(file)), icuArguments)).toEqual([]);
});

test('both languages load every namespace, under the same name', async () => {
  const loaded = async (language: string) => ({
    ...(await import(join(ROOT, TEXT, language)))[language],
    ...(await import(join(ROOT, TEXT, language, 'off-board'))).offBoard,
  });
  const [en, hu] = [await loaded('en'), await loaded('hu')];
  const namespaces = ENGLISH.filter((file) => file.startsWith(TEXT)).map((file) =>
    basename(file, '.json').replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
  );
  expect(Object.keys(en).sort()).toEqual(namespaces.sort());
  expect(Object.keys(hu).sort()).toEqual(namespaces);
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
