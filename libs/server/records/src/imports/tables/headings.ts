import { headingKey } from '@scorebook/files';
import { fieldOf as rosterFieldOf } from '@scorebook/server-people';
import { BLACK, oneOf, ROUND, WHITE, type Colour } from '../source/words';

/** What a heading says by itself. Whose `name` or `score` it is depends on the other columns. */
export type Heading = (typeof HEADINGS)[number][0] | 'name' | 'first' | 'second' | 'firstScore' | 'secondScore';

const SCORE =
  'scores?|points?|pts|pont(?:ok|szam|ja|jai)?|punkte|pkt|puntos|punti|punten|poang|pisteet|puncte|punkty|body|bodovi';
const RESULT =
  '(?:match|game)?results?|res|outcome|(?:veg)?eredmenye?|erg(?:ebnis)?|resulta+t|resultado|risultato|uitslag|tulos|rezultat|wynik|vysled[eo]k';
const WINNER =
  'winner|wonby|gyoztes|nyertes|sieger|gewinner|vainqueur|gagnant|ganador|vincitore|winnaar|vinnare|vinder|voittaja|castigator|zwyciezca|vitez|vitaz|pobjednik';
const LOSER =
  'loo?ser|vesztes|verlierer|perdant|perdedor|perdente|verliezer|forlorare|taber|haviaja|invins|przegrany|porazeny|gubitnik';
const OPPONENT =
  'opponent|opp|against|versus|vs|ellenfel|gegner|adversaire|oponente|rival|avversario|tegenstander|motstandare|modstander|vastustaja|adversar|przeciwnik|souper|protivnik';

const HEADINGS = [
  [
    'date',
    oneOf(
      '(?:game|match|play|event)?date(?:played|time|ofplay|ofgame)?|played(?:on)?|when|timestamp|(?:spiel|speel)?datuma?|idopont|fecha|data|dato|pvm|paivamaara',
    ),
  ],
  ['year', oneOf('year|ev|jahr|annee|ann?o|jaar|ar|vuosi|rok|godina')],
  ['day', oneOf('day|nap|jour|dia|giorno|dag')],
  [
    'event',
    oneOf(
      '(?:event|tournament|tourney|competition|league)(?:name|title)?|(?:verseny|esemeny|bajnoksag|torna)(?:neve)?|turnier(?:name)?|veranstaltung|wettbewerb|tournoi|evenement|torneo|evento|toernooi|competitie|turnering|tavling|turnaus|turneu|turniej|zawody|turnaj|turnir',
    ),
  ],
  [
    'section',
    oneOf(
      'season|section|division|group|szezon|idenye?|evad|csoport|saison|gruppe|groupe|temporada|grupo|stagione|girone|seizoen|groep|sezona?|grupa|skupina',
    ),
  ],
  ['round', oneOf(`(?:${ROUND})(?:no|nr|number)?`)],
  ['result', oneOf(RESULT)],
  ['score', oneOf(`(?:final|match)?(?:${SCORE})|(?:spiel|end)?stand|allas|marcador|punteggio|scor|skore`)],
  ['winner', oneOf(`(?:${WINNER})(?:s?name|neve)?`)],
  ['loser', oneOf(`(?:${LOSER})(?:s?name|neve)?`)],
  [
    'length',
    oneOf(
      '(?:match)?length|ml|(?:match|played|points|race|first)?to|(?:meccs|merkozes)?hossza?|(?:match|spiel)?lange|longueur|longitud|lunghezza|lengte|d[lł]ugosc|delka',
    ),
  ],
  ['colour', oneOf('colou?r|side|szin|farbe|couleur|colore|kleur|farg|farve|vari|culoare|kolor|barva|boja')],
  ['game', oneOf('game(?:type)?|kind|sport|discipline|jatek|sportag|spiel|jeu|juego|gioco|spel|gra|hra')],
] as const;

/** A word for a side, before or after a word for what the column holds: "White", "Player 2", "Winner's score". */
function sided(words: string): RegExp {
  return new RegExp(`^(?:${words})s?(.*)$|^(.+?)(?:${words})$`);
}

const SIDES = [
  [
    'first',
    sided(`${WHITE}|1|one|first(?=player|score)|elso(?=jatekos)|home|hazai|heim|domicile|local|thuis|${WINNER}`),
  ],
  [
    'second',
    sided(`${BLACK}|2|two|second(?=player|score)|masodik|away|vendeg|gast|visiteur|visitante|uit|${OPPONENT}|${LOSER}`),
  ],
] as const;
const LETTERED = /^(?:([ab])\W(.+)|(.+)\W([ab]))$/i;
const SIDE_SCORE = oneOf(`${SCORE}|${RESULT}`);

function sideIn(key: string): Heading | undefined {
  for (const [side, pattern] of SIDES) {
    const found = pattern.exec(key.replace(/^p(?=[12])/, ''));
    if (!found) continue;
    const rest = found[1] ?? found[2] ?? '';
    if (SIDE_SCORE.test(rest.replace(/^player/, '')) || SIDE_SCORE.test(`s${rest}`)) return `${side}Score`;
    if (rest === '' ? /\D/.test(key) : rosterFieldOf(rest) === 'name') return side;
  }
  return undefined;
}

function withoutBrackets(heading: string): string {
  return headingKey(heading.replace(/[()[\]]/g, ' '));
}

export function headingOf(heading: string): Heading | undefined {
  const key = headingKey(heading);
  const known = HEADINGS.find(([, pattern]) => pattern.test(key))?.[0];
  if (known === 'winner' || known === 'loser') return known;
  const numbered = heading.replace(
    LETTERED,
    (_, before, rest, start, after) => `${rest ?? start} ${/a/i.test(before ?? after) ? 1 : 2}`,
  );
  return (
    sideIn(withoutBrackets(numbered)) ??
    known ??
    sideIn(key) ??
    (rosterFieldOf(heading) === 'name' ? 'name' : undefined)
  );
}

const COLOURED = [
  ['white', sided(WHITE)],
  ['black', sided(BLACK)],
] as const;

export function colourOfHeading(heading: string): Colour | undefined {
  return COLOURED.find(([, pattern]) => pattern.test(withoutBrackets(heading)))?.[0];
}
