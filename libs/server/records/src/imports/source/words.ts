import { headingKey } from '@scorebook/files';

export type Colour = 'white' | 'black';

/** Words as `headingKey` gives them: English and Hungarian, then the other languages that rosters know. */
export const WHITE =
  'white|vilagos|feher|wei(?:ss|ß)|blanc(?:s|as)?|bianco|wit|vit|hvi[dt]|valkea|alb|bia[lł]e|bily|biely|b(?:ij)?eli';
export const BLACK =
  'black|sotet|fekete|schwarz|noirs?|negras|nero|zwart|svart|sort|musta|negru|czarne|cerny|cierny|crni';
export const ROUND = 'round|rnd|rd|r|fordulo|ford|kor|runde|ronde|rond|tour|ronda|turno|kierros|runda|kolo';

export function oneOf(words: string): RegExp {
  return new RegExp(`^(?:${words})$`);
}

const COLOURS = [
  ['white', oneOf(`${WHITE}|w|v`)],
  ['black', oneOf(`${BLACK}|b|s|z`)],
] as const;
const GAMES = [
  ['chess', oneOf('chess|sakk|schach|echecs|ajedrez|scacchi|schaken|schack|skak|sjakk|shakki|sah|szachy|sachy?')],
  ['draughts', oneOf('draughts|checkers|dama(?:jatek|s)?|dames?|dammen|dam|tammi|warcaby')],
  ['backgammon', oneOf('backgammon|bg|ostabla|tavla|tryktrak|vrhcaby')],
] as const;
const BYE = oneOf(
  '(?:half|full|zero)?(?:point)?bye|nopairing|notpaired|eronyero|szabadnapos|spielfrei|freilos|exempt|descansa|riposo|vrij|oneven|frirond|pauza|pauzuje|volno',
);
const TOTAL = oneOf(
  '(?:grand|sub)?(?:totals?|sum|summe|gesamt|osszes(?:en)?|totaal|totale|razem|celkem|yhteensa)(?:games|points|results)?\\d*',
);
const FRIENDLY = oneOf(
  '(?:friendly|casual)(?:games?|match)?|friendlies|baratsagos|freiepartie|amicale?|amistosa|amichevole',
);

export function colourIn(cell: string): Colour | undefined {
  return COLOURS.find(([, pattern]) => pattern.test(headingKey(cell)))?.[0];
}

export function gameIn(cell: string): string | undefined {
  return GAMES.find(([, pattern]) => pattern.test(headingKey(cell)))?.[0];
}

export function isBye(cell: string): boolean {
  return BYE.test(headingKey(cell.replace(/^\((.*)\)$/, '$1')));
}

export function isTotal(cell: string): boolean {
  return TOTAL.test(headingKey(cell));
}

/** Says that a game belongs to no event. */
export function isFriendly(cell: string): boolean {
  return FRIENDLY.test(headingKey(cell));
}
