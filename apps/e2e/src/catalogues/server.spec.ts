import 'reflect-metadata';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuser } from '@scorebook/games-core';
import { ROOT } from '../club-process';
import { differences, type Messages } from './differences';
import { sourceFiles } from './sources';

// Most catalogues are private to their module, and are seen only as they are handed to `refuser`.
jest.mock('@scorebook/games-core', () => {
  const core = jest.requireActual('@scorebook/games-core');
  return { ...core, refuser: jest.fn(core.refuser) };
});

const placeholders = (message: string): string[] => message.match(/\{\w+\}/g) ?? [];

function textsOf(catalogue: Readonly<Record<string, string | readonly [string, string]>>): Messages {
  return Object.fromEntries(
    Object.entries(catalogue).map(([code, entry]) => [code, typeof entry === 'string' ? entry : entry[1]]),
  );
}

test('every refusal has the same placeholders in Hungarian', async () => {
  const refusing = sourceFiles(/(?<!\.spec)\.ts$/).filter((file) =>
    /[= ]refuser\(/.test(readFileSync(join(ROOT, file), 'utf8')),
  );
  for (const file of refusing) await import(join(ROOT, file));
  const { calls } = jest.mocked(refuser).mock;

  expect(refusing.length).toBeGreaterThan(8);
  expect(calls.length).toBeGreaterThanOrEqual(refusing.length);
  expect(calls.flatMap(([english, hungarian]) => differences(textsOf(english), hungarian, placeholders))).toEqual([]);
});

test.each(sourceFiles(/findings\.hu\.ts$/))('%s has every finding, with its placeholders', async (file) => {
  const english = await import(join(ROOT, file.replace('.hu.', '.')));
  const translated = Object.entries<Messages>(await import(join(ROOT, file))).filter(([name]) => name.endsWith('_HU'));

  expect(translated).toHaveLength(1);
  for (const [name, hungarian] of translated)
    expect(differences(textsOf(english[name.replace(/_HU$/, '')]), hungarian, placeholders)).toEqual([]);
});
