import fs from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../testing/locations';
import { copyBeforeUpgrade, NOBODY, noteOpener, type Opener } from './upgrade-copy';

const OLD = { build: 'old', migrations: ['First'] };
const NEW = { build: 'new', migrations: ['First', 'Second'] };

const root = scratchFolder();
let directory: string;

const copies = () => (fs.existsSync(join(directory, 'aside')) ? fs.readdirSync(join(directory, 'aside')).sort() : []);
const writers = () => copies().map((name) => fs.readFileSync(join(directory, 'aside', name, 'database/rows'), 'utf8'));

async function openWith(opener: Opener) {
  jest.setSystemTime(Date.now() + 60_000);
  await copyBeforeUpgrade(directory, opener);
  fs.writeFileSync(join(directory, 'database/rows'), opener.build);
  noteOpener(join(directory, 'database'), opener);
}

beforeEach(async () => {
  jest.useFakeTimers();
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  directory = fs.mkdtempSync(join(root, 'club'));
  fs.mkdirSync(join(directory, 'database'));
  noteOpener(join(directory, 'database'), NOBODY);
  await openWith(OLD);
});
afterEach(() => jest.useRealTimers().restoreAllMocks());

test('neither a new club nor the same build makes a copy', async () => {
  await openWith(OLD);
  expect(copies()).toEqual([]);
});

test('a newer build makes one, however often it starts', async () => {
  await openWith(NEW);
  await openWith(NEW);
  expect(writers()).toEqual(['old']);
});

test.each(['', '{"build"', 'null'])('a note that reads %j counts as another build', async (note) => {
  fs.writeFileSync(join(directory, 'database/opened-by.json'), note);
  await openWith(OLD);
  expect(writers()).toEqual(['old']);
});

test('an older build, which will be refused, makes none', async () => {
  await openWith(NEW);
  jest.setSystemTime(Date.now() + 60_000);
  await copyBeforeUpgrade(directory, OLD);
  expect(writers()).toEqual(['old']);
});

test('the last two are kept, and whatever else lies aside', async () => {
  fs.mkdirSync(join(directory, 'aside/another/database'), { recursive: true });
  fs.writeFileSync(join(directory, 'aside/another/database/rows'), 'other');
  for (const build of ['second', 'third', 'fourth']) await openWith({ ...NEW, build });
  expect(writers()).toEqual(['other', 'second', 'third']);
});

test('the newest is kept although the clock was set back', async () => {
  for (const build of ['second', 'third']) await openWith({ ...NEW, build });
  jest.setSystemTime(0);
  await openWith(NEW);
  expect(writers()).toEqual(['third', 'second']);
});

test('two upgrades within a second each have their copy', async () => {
  await openWith(NEW);
  await copyBeforeUpgrade(directory, { ...NEW, build: 'newer' });
  expect(writers()).toEqual(['old', 'new']);
});

test('a copy that fails stops the upgrade, and leaves no part of itself', async () => {
  fs.symlinkSync('gone', join(directory, 'database/unreadable'));
  await expect(openWith(NEW)).rejects.toThrow(/before this Scorebook upgrades it.*Nothing was changed/);
  expect(copies()).toEqual([]);
});
