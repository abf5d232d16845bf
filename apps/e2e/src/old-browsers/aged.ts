import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { parse } from 'postcss';
import { ROOT } from '../club-process';
import { newerInAtRule, newerInSelector, newerInValue } from './styles';
import { BUILT_INS } from './support';

const LACKING = BUILT_INS.filter(({ lacking }) => lacking).map(({ owner, name, isStatic }) => [
  owner === 'TypedArray' ? 'Uint8Array.__proto__' : owner,
  name,
  isStatic,
]);

const REMOVAL = `
  for (const name of ['show', 'showModal', 'close', 'open', 'returnValue']) delete HTMLDialogElement.prototype[name];
  for (const name of Object.getOwnPropertyNames(Iterator.prototype)) if (name !== 'constructor') delete Iterator.prototype[name];
  for (const [path, name, isStatic] of ${JSON.stringify(LACKING)}) {
    const owner = path.split('.').filter(Boolean).reduce((parent, part) => parent?.[part], window);
    for (const holder of [owner, !isStatic && owner?.prototype]) if (holder) Reflect.deleteProperty(holder, name);
  }`;

/** Puts a false condition in place of one that an old browser would find false. */
function answered(condition: string, prop?: string, value = ''): string {
  const newer = prop ? newerInValue({ prop, value }) : newerInSelector(condition);
  return newer.length > 0 ? '(unknown: 0)' : condition;
}

/** Leaves out what an old browser would skip, and what it does not know of a dialog. */
function agedStyles(source: string, isFirst: boolean): string {
  const sheet = parse(source);
  sheet.walk((node) => {
    if (node.type === 'decl' && newerInValue(node).length > 0) node.remove();
    if (node.type === 'rule' && newerInSelector(node.selector).length > 0) node.remove();
    if (node.type !== 'atrule') return;
    if (newerInAtRule(node).length > 0) node.remove();
    if (node.name === 'supports') node.params = node.params.replace(/selector\(.*\)|\(([a-z-]+):(.*?)\)+/g, answered);
  });
  return (isFirst ? ':where(dialog) { all: unset }' : '') + sheet.toString();
}

/** Takes from Chromium every built-in and every style that MDN says one of the oldest supported browsers lacks. */
export async function age(context: BrowserContext): Promise<void> {
  await context.addInitScript(REMOVAL);
  await context.route('**/*.css', (route) => {
    const url = new URL(route.request().url());
    const source = readFileSync(url.protocol === 'file:' ? url : join(ROOT, 'dist/web', url.pathname), 'utf8');
    return route.fulfill({ contentType: 'text/css', body: agedStyles(source, source.includes('--color-bg:')) });
  });
}
