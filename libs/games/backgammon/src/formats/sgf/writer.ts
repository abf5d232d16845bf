import { LIMITS, otherSeat, type Seat, type VariationMove } from '@scorebook/games-core';
import { evolve } from '../../match/evolve';
import type { BackgammonFact, BackgammonState, Board } from '../../model';
import { gamesToWrite, usesCrawfordRule, type GameToWrite, type Transition } from '../games-to-write';
import { commonTags, formatTag, oneLine, type BackgammonToWrite, type Tag } from '../tags';
import { COLOURS, letterOf, writeCheckers } from './points';
import { property, writeRemarks } from './remarks';
import { TAG_PROPERTIES } from './root';

const CUBE_MOVES = { doubled: 'double', beavered: 'double', raccooned: 'double', taken: 'take', dropped: 'drop' };

export function writeSgf(match: BackgammonToWrite): string {
  const games = gamesToWrite(match);
  const players = property('PW', oneLine(match.names[0])) + property('PB', oneLine(match.names[1]));
  const crawfordRule = match.settings.length > 0 && usesCrawfordRule(games);
  const trees = games.map((game, index) => {
    const { settings, score } = game.opening;
    const info = `MI[length:${settings.length}][game:${index}][ws:${score[0]}][bs:${score[1]}]`;
    const root = `;FF[4]GM[6]CA[UTF-8]AP[Scorebook:1]${info}${players}${index === 0 ? tagProperties(match) : ''}`;
    const comment = writeRemarks({ comment: match.notes?.[index]?.annotations?.[0]?.comment });
    return `(${[root + gameProperties(game, crawfordRule) + comment, ...lineOf(game.transitions, 0)].join('\n')})\n`;
  });
  return trees.join('');
}

function transitionsOf(from: BackgammonState, line: readonly VariationMove<BackgammonFact>[]): Transition[] {
  let after = from;
  return line.map(({ fact, ...note }) => {
    const before = after;
    after = evolve(before, fact);
    return { fact, before, after, note };
  });
}

/** The lines that SGF has in place of this node. A roll and its play are one node, so the play's lines repeat the roll. */
function variationsOf({ fact, before, note }: Transition, next: Transition | undefined): Transition[][] {
  if (fact.type === 'played') return [];
  const ofPlay = next?.fact.type === 'played' ? next.note?.variations?.map((line) => [{ fact }, ...line]) : [];
  return [...(note?.variations ?? []), ...(ofPlay ?? [])].map((line) => transitionsOf(before, line));
}

/** At a fork the rest of the line is the first branch, so each fork is one level deeper than the last. */
function lineOf(line: readonly Transition[], depth: number): string[] {
  const nodes: string[] = [];
  const closings: string[][] = [];
  line.forEach((transition, at) => {
    const variations = depth + closings.length < LIMITS.variationDepth ? variationsOf(transition, line[at + 1]) : [];
    if (variations.length > 0) {
      const deeper = depth + closings.length + 1;
      nodes.push('(');
      closings.push([')', ...variations.flatMap((other) => ['(', ...lineOf(other, deeper), ')'])]);
    }
    nodes.push(...nodesOf(transition, line[at + 1]));
  });
  return nodes.concat(closings.reverse().flat());
}

function tagProperties(match: BackgammonToWrite): string {
  const date: Tag[] = match.playedOn ? [['EventDate', oneLine(match.playedOn)]] : [];
  const tags = new Map([...date, ...commonTags(match)]);
  let text = '';
  for (const [name, id] of Object.entries(TAG_PROPERTIES)) {
    const value = tags.get(name);
    if (value !== undefined) text += property(id, value);
    tags.delete(name);
  }
  return tags.size > 0 ? text + property('GC', [...tags].map(formatTag).join('\n')) : text;
}

function gameProperties({ opening, closing }: GameToWrite, crawfordRule: boolean): string {
  const rules = Object.entries({
    Crawford: crawfordRule,
    CrawfordGame: opening.crawford,
    Jacoby: opening.settings.jacoby,
  })
    .filter(([, isOn]) => isOn)
    .map(([rule]) => rule);
  const ended = closing.phase === 'game-over' ? closing.lastGame : null;
  return [
    rules.length > 0 ? `RU[${rules.join(':')}]` : '',
    opening.cube.value > 1 ? `CV[${opening.cube.value}]` : '',
    ended
      ? `RE[${COLOURS[ended.winner]}+${ended.points}${ended.reason === 'resign' || ended.reason === 'ply-limit' ? 'R' : ''}]`
      : '',
  ].join('');
}

function nodesOf({ fact, after, note }: Transition, next: Transition | undefined): string[] {
  const remarks = writeRemarks(note);
  switch (fact.type) {
    case 'opening-rolled':
    case 'rolled': {
      const { dice, turn } = after;
      if (!dice || turn === null) return [];
      const roll = `;PL[${COLOURS[turn]}]DI[${dice.join('')}]${remarks}`;
      if (next?.fact.type !== 'played') return [roll];
      if (next.fact.board) return [roll, boardNode(next.fact.board, otherSeat(turn)) + writeRemarks(next.note)];
      const letters = next.fact.steps.flat().map((point) => letterOf(turn, point));
      const play = `;${COLOURS[turn]}[${dice.join('')}${letters.join('')}]${writeRemarks(next.note)}`;
      return remarks ? [roll, play] : [play];
    }
    case 'doubled':
    case 'beavered':
    case 'raccooned':
    case 'taken':
    case 'dropped':
      return [`;${COLOURS[fact.seat]}[${CUBE_MOVES[fact.type]}]${remarks}`];
    case 'position-set': {
      const { value, owner } = fact.cube;
      const holder = owner === null ? 'c' : COLOURS[owner].toLowerCase();
      return [boardNode(fact.board, fact.turn), `;CV[${value}]`, `;CP[${holder}]${remarks}`];
    }
    default:
      return [];
  }
}

function boardNode(board: Board, turn: Seat): string {
  const side = (name: string, seat: Seat): string => {
    const values = writeCheckers(seat, board[seat]);
    return values === '' ? '' : name + values;
  };
  return `;PL[${COLOURS[turn]}]AE[a:y]${side('AW', 0)}${side('AB', 1)}`;
}
