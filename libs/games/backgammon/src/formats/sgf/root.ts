import { LIMITS } from '@scorebook/games-core';
import { GameRecord, problem, quote, type MatchRecord } from '../record';
import { collectTag } from '../tags';
import { editsPosition, valueOf } from './nodes';
import { seatOfColour } from './points';
import type { SgfNode } from './tree-scanner';

/** The properties that hold tags, by the names that MAT gives them. Other tags go into `GC`, one a line. */
export const TAG_PROPERTIES: Readonly<Record<string, string>> = {
  Event: 'EV',
  Round: 'RO',
  Site: 'PC',
  Transcriber: 'AN',
  EventDate: 'DT',
};

export const ROOT_PROPERTIES = ['GM', 'MI', 'PW', 'PB', 'RU', 'RE', 'GC'];

const RESULT = /^([WB])\+(\d{1,15})?(?:R|Resign)?$/i;
const NO_RESULT = /^(?:|\?|0|void)$/i;
const MATCH_FIELD = /^(length):(\d{1,4})$|^(game|ws|bs):(\d{1,14})$/;

export interface Root {
  readonly game: GameRecord;
  /** From 0; null where the file does not number its games. */
  readonly index: number | null;
  readonly heading: Omit<MatchRecord, 'games'>;
}

/** Reads what the first node of a tree says about its game and its match. */
export function readRoot(node: SgfNode): Root {
  const game = new GameRecord(node.line);
  const place = { line: node.line, row: 0, seat: null };
  const info = readMatchInfo(node, game);
  const rules = valueOf(node, 'RU')?.split(':') ?? [];

  game.names = [valueOf(node, 'PW') ?? '', valueOf(node, 'PB') ?? ''];
  if (info.has('ws') || info.has('bs')) {
    game.score = { points: [info.get('ws') ?? 0, info.get('bs') ?? 0], line: node.line };
  }
  game.crawford = rules.includes('CrawfordGame');
  if (!editsPosition(node)) game.startingCube = Number(valueOf(node, 'CV') ?? 1);

  const result = valueOf(node, 'RE') ?? '';
  const [, colour, points] = RESULT.exec(result) ?? [];
  const seat = seatOfColour(colour);
  if (seat !== null) game.result = { ...place, seat, points: points ? Number(points) : null, andTheMatch: false };
  else if (!NO_RESULT.test(result)) game.add(problem(place, 'ignored-line', quote(`RE[${result}]`)));

  const kind = valueOf(node, 'GM') ?? '6';
  const variation = kind === '6' ? rules.find((rule) => /^(?:Nack|Hyper)gammon/.test(rule)) : `GM[${kind}]`;
  if (variation) game.add(problem(place, 'unsupported-variation', { variation: variation.slice(0, 40) }));

  const heading = {
    length: info.get('length') ?? 0,
    tags: Object.fromEntries(readTags(node)),
    crawfordRule: rules.includes('Crawford') || game.crawford,
    jacoby: rules.includes('Jacoby') || null,
  };
  return { game, index: info.get('game') ?? null, heading };
}

function readMatchInfo(node: SgfNode, game: GameRecord): Map<string, number> {
  const info = new Map<string, number>();
  for (const field of node.properties.get('MI') ?? []) {
    const text = field.replace(/\s/g, '');
    const [key = '', value] = text.split(':');
    if (MATCH_FIELD.test(text)) info.set(key, Number(value));
    else if (MATCH_FIELD.test(`${key}:0`)) {
      game.add(problem({ line: node.line, row: 0, seat: null }, 'unreadable-text', quote(`MI[${text}]`)));
    }
  }
  return info;
}

function readTags(node: SgfNode): Map<string, string> {
  const tags = new Map<string, string>();
  const comment: string[] = [];
  for (const line of valueOf(node, 'GC')?.split('\n') ?? []) if (!collectTag(tags, line)) comment.push(line);
  if (comment.join('') !== '') tags.set('Comment', comment.join('\n').slice(0, LIMITS.noteLength));
  for (const [name, property] of Object.entries(TAG_PROPERTIES)) {
    const value = valueOf(node, property);
    if (value !== undefined) tags.set(name, value.slice(0, LIMITS.noteLength));
  }
  return tags;
}
