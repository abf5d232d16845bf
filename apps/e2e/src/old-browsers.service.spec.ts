import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { ROOT } from './club-process';
import { ALLOWED_IN_SCRIPTS, ALLOWED_IN_STYLES } from './old-browsers/allowed';
import { newerInScript } from './old-browsers/scripts';
import { newerInStyles } from './old-browsers/styles';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const inside = (tag: string, page: string) =>
  [...page.matchAll(new RegExp(`<${tag}(?: [^>]*)?>(.*?)</${tag}>`, 'gs'))].map(([, text]) => text!);

const home = read('dist/web/index.html');
/** Next's own polyfills, which a browser that has modules does not load. */
const unloaded = /src="([^"]+)" noModule/.exec(home)![1]!;
// The API's reference is Swagger's page, for programmers.
const FILES = ['dist/web', 'dist/site/public']
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => !file.includes('api-docs') && !file.endsWith(unloaded));

function unallowed(extension: string, tag: string, newerIn: (text: string) => string[], allowed: object): string[] {
  const sources = FILES.flatMap((file) =>
    (file.endsWith(extension) ? [read(file)] : file.endsWith('.html') ? inside(tag, read(file)) : []).map((text) => ({
      file,
      text,
    })),
  );
  expect(sources.map(({ file }) => file)).toEqual(
    expect.arrayContaining([
      expect.stringContaining('dist/web/_next/'),
      `dist/site/public/assets/replay${extension}`,
      'dist/site/public/verify.html',
    ]),
  );
  const known = Object.values(allowed).flat();
  return sources.flatMap(({ file, text }) =>
    newerIn(text).flatMap((each) => (known.includes(each) ? [] : `${each} in ${file}`)),
  );
}

test('the built scripts need nothing that the oldest supported browsers lack', () => {
  expect(unallowed('.js', 'script', newerInScript, ALLOWED_IN_SCRIPTS)).toEqual([]);
});

test('nor do the built styles', () => {
  expect(unallowed('.css', 'style', newerInStyles, ALLOWED_IN_STYLES)).toEqual([]);
});

test.each(['dist/web/index.html', 'dist/site/public/verify.html'])(
  'any browser can read the first script of %s',
  (file) => {
    const [first] = inside('script', read(file));
    expect(first).toContain('too old');
    expect(() => parse(first!, { ecmaVersion: 5 })).not.toThrow();
  },
);

test.each([
  ['class A { static { a() } }', 'static block'],
  ['/(?<!a)b/.test(c)', 'lookbehind'],
  ['new RegExp(`(?<=${a})b`)', 'lookbehind'],
  ['/[a--b]/v', 'syntax'],
  ['await a', 'syntax'],
  ['a.toSorted()', '.toSorted()'],
  ['a.union(b)', '.union()'],
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['Intl.supportedValuesOf("timeZone")', 'Intl.supportedValuesOf'],
  ['a({ timeZoneName: "shortOffset" })', 'timeZoneName:shortOffset'],
  ['AbortSignal.any(a)', 'AbortSignal.any'],
  ['crypto.randomUUID()', 'crypto.randomUUID'],
  ['form.requestSubmit()', '.requestSubmit()'],
  ['new CompressionStream("gzip")', 'CompressionStream'],
  ['window.requestIdleCallback(a)', 'requestIdleCallback'],
])('the check finds %s', (script, finding) => {
  expect(newerInScript(script)).toEqual([expect.stringContaining(finding)]);
});

test.each([
  ['a { color: light-dark(red, blue) }', 'light-dark()'],
  ['a { color: color-mix(in srgb, var(--a), blue) }', 'color-mix()'],
  ['a { --b: calc(100svh - 1rem) }', 'unit svh'],
  ['a { grid-template-columns: subgrid }', 'grid-template-columns: subgrid'],
  ['a { justify-content: end }', 'justify-content: end'],
  ['a { content-visibility: auto }', 'content-visibility'],
  ['a { b { color: red } }', 'nesting'],
  ['a, b:has(c) { color: red }', 'mixed list: a, b:has(c)'],
  ['@media (width < 30rem) { a { color: red } }', 'media range'],
  ['@media not (min-width: 30rem) { a { color: red } }', 'media logic'],
  ['a::after { content: "b" / "c" }', 'content with a spoken text'],
  ['@layer a { b { color: red } }', '@layer'],
])('the check finds %s', (styles, finding) => {
  expect(newerInStyles(styles)).toContain(finding);
});

test('the check passes what Safari 15 has, and styles that ask first', () => {
  expect(newerInScript('class A { #a = b?.c ?? d.replaceAll(/e(?=f)/gu, "") }')).toEqual([]);
  expect(newerInStyles('a { aspect-ratio: 1 } @supports (height: 1svh) { a { height: 1svh } }')).toEqual([]);
});
