import { parse, type AnyNode } from 'acorn';
import { BUILT_INS, type BuiltIn } from './support';

const namesOf = (wanted: (each: BuiltIn) => boolean) => new Set(BUILT_INS.filter(wanted).map(({ name }) => name));

const GLOBALS = namesOf(({ owner, lacking }) => lacking && !owner);
const STATICS = new Set(BUILT_INS.filter(({ lacking }) => lacking).map(({ owner, name }) => `${owner}.${name}`));
const OLD_NAMES = namesOf(({ lacking }) => !lacking);
const OLD_LANGUAGE_NAMES = namesOf(({ lacking, ofLanguage }) => ofLanguage && !lacking);
const LANGUAGE_METHODS = namesOf((each) => each.lacking && each.ofLanguage && !OLD_LANGUAGE_NAMES.has(each.name));
const WEB_METHODS = namesOf((each) => each.lacking && !each.ofLanguage && !OLD_NAMES.has(each.name));
const WINDOW = ['window', 'self', 'globalThis'];
const INSTANCES: Record<string, string> = { navigator: 'Navigator', document: 'Document', crypto: 'Crypto' };
const LOOKBEHIND = /\(\?<[=!]/;
/** Values of `Intl`'s options that an older browser refuses with an error. It ignores options that it does not know. */
const INTL_VALUES = /^(timeZoneName:(short|long)(Offset|Generic)|signDisplay:negative)$/;

function* nodesOf(root: AnyNode): Generator<[AnyNode, AnyNode, string]> {
  for (const waiting = [root]; waiting.length > 0;) {
    const parent = waiting.pop()!;
    for (const [role, value] of Object.entries(parent))
      for (const node of Array.isArray(value) ? value : [value])
        if (typeof node?.type === 'string') {
          waiting.push(node);
          yield [node, parent, role];
        }
  }
}

const nameOf = (node: AnyNode | null | undefined) => (node?.type === 'Identifier' ? node.name : '');

/**
 * What a script uses that a target lacks. A built script has no types, so a method is known by its name alone: one that
 * shares it with an older method, as an iterator's `map` does, is not found.
 */
export function newerInScript(source: string): string[] {
  let program: AnyNode;
  try {
    // Safari 15 has all of 2022's syntax but for the two things that are looked for below.
    program = parse(source, { ecmaVersion: 2022 });
  } catch (error) {
    return [`syntax: ${(error as Error).message}`];
  }
  const [found, calls, defined] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [node, parent, role] of nodesOf(program)) {
    if (node.type === 'StaticBlock') found.add('static block');
    const text = node.type === 'TemplateElement' ? node.value.raw : node.type === 'Literal' ? node.raw! : '';
    if (LOOKBEHIND.test(text)) found.add(`lookbehind: ${text.slice(0, 60)}`);
    if (node.type === 'Property' && node.value.type === 'Literal') {
      const option = `${nameOf(node.key)}:${String(node.value.value)}`;
      if (INTL_VALUES.test(option)) found.add(option);
    }
    if (node.type === 'Identifier') {
      if (role === 'key') defined.add(node.name);
      // A minifier's names are short, and one of them is also the web's `ML`.
      else if (role !== 'property' && node.name.length > 3 && GLOBALS.has(node.name)) found.add(node.name);
    }
    if (node.type !== 'MemberExpression' || node.computed) continue;
    const [object, name] = [nameOf(node.object), nameOf(node.property)];
    if (WINDOW.includes(object) && GLOBALS.has(name)) found.add(name);
    else if (STATICS.has(`${INSTANCES[object] ?? (object || '?')}.${name}`)) found.add(`${object}.${name}`);
    else if (parent.type === 'CallExpression' && role === 'callee') calls.add(name);
  }
  // The web has so many names that a script's own methods often share one.
  for (const name of calls)
    if (LANGUAGE_METHODS.has(name) || (WEB_METHODS.has(name) && !defined.has(name))) found.add(`.${name}()`);
  return [...found].sort();
}
