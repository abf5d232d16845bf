import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MANIFEST } from './manifest';
import { writeSiteFolder } from './site-folder';

let top: string, out: string;

const write = (files: Record<string, string>, options = {}) =>
  writeSiteFolder(
    out,
    async (sink) => {
      for (const [path, text] of Object.entries(files)) await sink({ path, bytes: Buffer.from(text) });
    },
    options,
  );
const listed = () => readdirSync(out, { recursive: true }).sort();
const read = (path: string) => readFileSync(join(out, path), 'utf8');

beforeEach(async () => {
  top = mkdtempSync(join(tmpdir(), 'scorebook-test-'));
  out = join(top, 'site');
  await write({ 'index.html': 'old', 'a/b/page.html': 'old', 'c/page.html': 'old' });
});
afterEach(() => rmSync(top, { recursive: true }));

it('removes its own pages that are gone, and no other file', async () => {
  writeFileSync(join(out, 'c/photo.jpg'), 'theirs');
  expect(await write({ 'index.html': 'new' })).toEqual({ written: 1, removed: 2 });
  expect(listed()).toEqual(['c', 'c/photo.jpg', 'index.html', MANIFEST]);
  expect(read('index.html')).toBe('new');
});

it("changes nothing where another's file is in the way", async () => {
  writeFileSync(join(out, 'about.html'), 'theirs');
  await expect(write({ 'index.html': 'new', 'about.html': 'new' }, { replaceEdited: true })).rejects.toThrow(
    'about.html was not written by this command',
  );
  expect([read('index.html'), read('about.html')]).toEqual(['old', 'theirs']);
});

it('gives up an edited page only when told to', async () => {
  writeFileSync(join(out, 'c/page.html'), 'edited');
  await expect(write({ 'index.html': 'new' })).rejects.toThrow('c/page.html has been edited');
  await write({ 'index.html': 'new' }, { replaceEdited: true });
  expect(listed()).toEqual(['index.html', MANIFEST]);
});

it('keeps the earlier site whole when the making fails', async () => {
  const before = listed();
  const failing = writeSiteFolder(out, async (sink) => {
    await sink({ path: 'index.html', bytes: Buffer.from('new') });
    throw new Error('Stopped');
  });
  await expect(failing).rejects.toThrow('Stopped');
  expect(listed()).toEqual(before);
  expect(read('index.html')).toBe('old');
});

it('does not follow a link out of the folder', async () => {
  mkdirSync(join(top, 'elsewhere'));
  writeFileSync(join(top, 'elsewhere/page.html'), 'old');
  rmSync(join(out, 'c'), { recursive: true });
  symlinkSync(join(top, 'elsewhere'), join(out, 'c'));
  await expect(write({ 'index.html': 'new' })).rejects.toThrow('c is not a folder');
  expect(read('c/page.html')).toBe('old');
});

it.each(['{"scorebook":"si', JSON.stringify({ scorebook: 'site', files: { '../other': [] } })])(
  'refuses the manifest %s',
  async (text) => {
    writeFileSync(join(out, MANIFEST), text);
    await expect(write({ 'index.html': 'new' }, { replaceEdited: true })).rejects.toThrow('is damaged');
  },
);
