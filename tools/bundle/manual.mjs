// A volunteer's laptop has nothing that opens Markdown, so the manual goes along as web pages.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Marked } from 'marked';
import { filesUnder } from './packages.mjs';

const STYLE = `:root{color-scheme:light dark}
body{font:17px/1.55 system-ui,sans-serif;max-width:52rem;margin:2rem auto;padding:0 1rem}
h1,h2,h3{line-height:1.2}h2{margin-top:2.2rem}img{max-width:100%}
table{border-collapse:collapse;display:block;overflow-x:auto;margin:1rem 0}
th,td{border-bottom:1px solid #8885;padding:.4rem .7rem;text-align:left;vertical-align:top}
code{font-size:.88em}pre{background:#8882;border-radius:6px;padding:.8rem;overflow-x:auto}`;

const pageOf = (source) => (source === 'README.md' ? 'index.html' : source.replace(/\.md$/, '.html'));
const linkBetween = (from, to) => posix.relative(posix.dirname(from), to);

/** As GitHub makes them, since the pages link to those. */
function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

function render(source, sources) {
  const renderer = {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      if (/^(\w+:|#)/.test(href)) return false;
      const [path, anchor] = href.split('#');
      const [target, words] = [posix.join(posix.dirname(source), path), this.parser.parseInline(tokens)];
      // The program's sources do not go along.
      if (!sources.includes(target)) return words;
      return `<a href="${linkBetween(source, pageOf(target))}${anchor ? `#${anchor}` : ''}">${words}</a>`;
    },
  };
  const body = new Marked({ renderer }).parse(readFileSync(source, 'utf8'));
  const [, title = 'Scorebook'] = /<h1[^>]*>([^<]+)/.exec(body) ?? [];
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}</title><style>${STYLE}</style>
<nav><a href="${linkBetween(source, 'index.html')}">Scorebook's manual</a></nav>
<main>${body}</main></html>
`;
}

/** Each file's path in the manual, and its content. */
export function manualFiles() {
  const sources = ['README.md', 'CHANGELOG.md', ...filesUnder('docs').map((path) => `docs/${path}`)];
  return sources.map((path) => [pageOf(path), path.endsWith('.md') ? render(path, sources) : readFileSync(path)]);
}
