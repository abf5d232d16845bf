import { otherSeat, type Seat } from '@scorebook/games-core';
import type { Board } from '../../model';
import { gamesToWrite, usesCrawfordRule, type GameToWrite, type Transition } from '../games-to-write';
import { commonTags, formatTag, oneLine, type BackgammonToWrite, type Tag } from '../tags';
import { COLOURS, letterOf, writeCheckers } from './points';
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
    const nodes = game.transitions.flatMap((transition, at) => nodesOf(transition, game.transitions[at + 1]));
    return `(${[root + gameProperties(game, crawfordRule), ...nodes].join('\n')})\n`;
  });
  return trees.join('');
}

function property(name: string, text: string): string {
  return `${name}[${text.replace(/[\\\]]/g, '\\$&')}]`;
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

function nodesOf({ fact, after }: Transition, next: Transition | undefined): string[] {
  switch (fact.type) {
    case 'opening-rolled':
    case 'rolled': {
      const { dice, turn } = after;
      if (!dice || turn === null) return [];
      const roll = `;PL[${COLOURS[turn]}]DI[${dice.join('')}]`;
      if (next?.fact.type !== 'played') return [roll];
      if (next.fact.board) return [roll, boardNode(next.fact.board, otherSeat(turn))];
      const letters = next.fact.steps.flat().map((point) => letterOf(turn, point));
      return [`;${COLOURS[turn]}[${dice.join('')}${letters.join('')}]`];
    }
    case 'doubled':
    case 'beavered':
    case 'raccooned':
    case 'taken':
    case 'dropped':
      return [`;${COLOURS[fact.seat]}[${CUBE_MOVES[fact.type]}]`];
    case 'position-set': {
      const { value, owner } = fact.cube;
      const holder = owner === null ? 'c' : COLOURS[owner].toLowerCase();
      return [boardNode(fact.board, fact.turn), `;CV[${value}]`, `;CP[${holder}]`];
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
