import { parse, type AtRule, type Declaration, type Node } from 'postcss';
import { compat, isLacking, partsOf } from './support';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;

/** MDN files functions under their type, one level down or none. */
const FUNCTIONS = new Set(
  [...partsOf(types), ...['color', 'image', 'gradient', 'easing-function'].flatMap((type) => partsOf(types![type]))]
    .filter(([, feature]) => isLacking(feature))
    .map(([name]) => name),
);
const UNITS = /(?<=\d)(?:[sld]v(?:[hwib]|min|max)|v[ib]|cq(?:[hwib]|min|max)|r?lh|r?cap|r?ic|rch|rex)\b/g;

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);
const bare = (text: string) => text.replace(/url\([^)]*\)|"[^"]*"|'[^']*'/g, '');

export function newerInValue({ prop, value }: Pick<Declaration, 'prop' | 'value'>): string[] {
  const property = properties![prop];
  if (isLacking(property, true)) return [prop];
  // Safari 15.0 reads these in a flex box, and does not follow them.
  if (/^(justify-content|align-\w+)$/.test(prop) && /^(start|end)$/.test(value)) return [`${prop}: ${value}`];
  const text = bare(value);
  if (prop === 'content' && text.includes('/')) return ['content with a spoken text'];
  return [
    ...matches(text, /([a-z-]+)\(/g).flatMap((name) => (FUNCTIONS.has(name) ? `${name}()` : [])),
    ...matches(text, UNITS).map((unit) => `unit ${unit}`),
    ...text.split(/[\s,]+/).flatMap((word) => (isLacking(property?.[word], true) ? `${prop}: ${word}` : [])),
  ];
}

export function newerInSelector(selector: string): string[] {
  const pseudos = matches(bare(selector), /::?([a-z][a-z-]*)/g).filter((name) => isLacking(selectors![name]));
  return [...pseudos.map((name) => `:${name}`), ...(bare(selector).includes('&') ? ['nesting'] : [])];
}

export function newerInAtRule({ name, params }: AtRule): string[] {
  if (isLacking(atRules![name])) return [`@${name}`];
  if (name !== 'media') return [];
  // The builds turn `width < 30rem` into `not (min-width: 30rem)`, which came to Safari together with ranges.
  return /[<>=]/.test(params) ? ['media range'] : /\b(not|or) ?\(|\( ?\(/.test(params) ? ['media logic'] : [];
}

/** Inside a rule that an old browser skips, or that asks first. */
function isGuarded({ parent }: Node): boolean {
  if (!parent) return false;
  const rule = parent.type === 'atrule' ? (parent as AtRule) : undefined;
  const asks = rule?.name === 'supports' && !rule.params.startsWith('not');
  return asks || (rule && newerInAtRule(rule).length > 0) || isGuarded(parent as Node);
}

/** What a style sheet uses that a target lacks. */
export function newerInStyles(source: string): string[] {
  const found: string[] = [];
  parse(source).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === 'atrule') found.push(...newerInAtRule(node));
    if (node.type === 'decl') found.push(...newerInValue(node));
    if (node.type !== 'rule') return;
    if (node.parent?.type === 'rule') found.push('nesting');
    const each = node.selectors.map(newerInSelector);
    found.push(...each.flat());
    // One selector that a browser does not know makes it drop the whole rule.
    if (new Set(each.map(({ length }) => length > 0)).size > 1) found.push(`mixed list: ${node.selector}`);
  });
  return [...new Set(found)].sort();
}
