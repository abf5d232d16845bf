import { tagOf, type WrittenGame } from '@scorebook/series';
import { DRAUGHTS_VARIANTS } from '../variants';

/** The variants that PDN has no number for are named by a Variant tag instead. */
export const GAME_TYPES: Readonly<Record<string, string>> = {
  international: '20,W,10,10,N2,0',
  english: '21,B,8,8,N1,0',
  russian: '25,W,8,8,A0,0',
  brazilian: '26,W,8,8,A0,0',
  czech: '29,W,8,8,A0,0',
  turkish: '30,W,8,8,A0,0',
};

const NOT_PLAYED: Readonly<Record<number, string>> = {
  0: 'chess',
  1: 'xiangqi',
  22: 'Italian draughts',
  23: 'pool checkers',
  24: 'Spanish draughts',
  27: 'Canadian draughts',
  28: 'Portuguese draughts',
  31: 'Thai draughts',
  40: 'Frisian draughts',
  41: 'Spantsiretti',
  50: 'Othello',
};

const SAYS_NOTHING = /^(?:standard|normal|fromposition)?$/;
/** Sites write these beside the GameType of the game whose board they use. */
const OTHER_RULES = /anti|giveaway|losing|breakthrough|brkthru|frisian|frysk/;
const OTHER_NAMES: Readonly<Record<string, string>> = {
  american: 'english',
  americanenglish: 'english',
  englishamerican: 'english',
  laska: 'lasca',
};

export type NamedVariant = { readonly played: string } | { readonly refused: string } | undefined;

function byGameType(gameType: string): NamedVariant {
  const number = Number.parseInt(gameType, 10);
  const played = Object.keys(GAME_TYPES).find((variant) => GAME_TYPES[variant]?.startsWith(`${number},`));
  return played ? { played } : { refused: NOT_PLAYED[number] ?? `GameType ${gameType}` };
}

/** Only the number of a GameType counts, since programs get the rest of it wrong. */
export function namedVariant(game: WrittenGame): NamedVariant {
  const [gameType, written = ''] = [tagOf(game, 'GameType'), tagOf(game, 'Variant')];
  const name = written.toLowerCase().replace(/[^\p{L}\d]|draughts|checkers/gu, '');
  const played = DRAUGHTS_VARIANTS.find((variant) => variant === (OTHER_NAMES[name] ?? name));
  if (played) return { played };
  if (gameType && gameType !== '?' && !OTHER_RULES.test(name)) return byGameType(gameType);
  return SAYS_NOTHING.test(name) ? undefined : { refused: written };
}
