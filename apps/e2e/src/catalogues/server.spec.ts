import 'reflect-metadata';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, type Language, type MessageLoader } from '@scorebook/messages';
import { FEATURES } from '@scorebook/server';
import { verifyMessages } from '@scorebook/verify';
import { ROOT } from '../club-process';
import { sourceFiles } from './sources';

const FILES = sourceFiles(/^(?!libs\/ui\/).*\/messages\/en\.json$/);

const cataloguesIn = (file: string): string[] => Object.keys(JSON.parse(readFileSync(join(ROOT, file), 'utf8')));

async function loadedBy(loaders: readonly MessageLoader[], language: Language): Promise<string[]> {
  const files = await Promise.all([...new Set(loaders)].map((load) => load(language)));
  return files.flatMap((file) => Object.keys(file.default)).sort();
}

test('no two catalogues of refusals and findings have the same name', () => {
  const names = FILES.flatMap(cataloguesIn);
  expect(names.length).toBeGreaterThan(40);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test.each(LANGUAGES)(
  "every library's catalogues are registered with the server or the verifier in %s",
  async (language) => {
    const ofLibraries = FILES.filter((file) => file.startsWith('libs/')).flatMap(cataloguesIn);
    expect(await loadedBy([...FEATURES.messages, ...verifyMessages], language)).toEqual(ofLibraries.sort());
  },
);
