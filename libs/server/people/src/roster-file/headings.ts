import type { RosterField } from '@scorebook/contracts';
import { headingKey, plain } from '@scorebook/files';

/** Headings without accents, spaces or punctuation: English and Hungarian, then other languages of the region. */
const HEADINGS: readonly (readonly [RosterField, RegExp])[] = [
  [
    'name',
    /^((full|player|players|member|members|display)?names?|player|member|participant|(teljes|jatekos|tag|versenyzo)?neve?|jatekos|versenyzo|tag)$/,
  ],
  [
    'name',
    /^(spieler(name)?|mitglied|vollstandigername|nom(complet)?|joueur|nombre(completo)?|jugador|nome(completo)?|naam|speler|namn|navn|nimi|nume|imieinazwisko|nazwiskoiimie)$/,
  ],
  [
    'name',
    /^((sur|last|family)name(and)?(first|given)?name|(first|given)?name(and)?(sur|last|family)name|namevorname|nomprenom)$/,
  ],
  [
    'familyName',
    /^(surname|(last|family)(name)?|lname|vezeteknev|csalad(i)?nev|(nach|familien)name|nomdefamille|apellidos?|primerapellido|apellido(1|paterno)|1e?r?apellido|sobrenome|etternavn|efternavn|sukunimi|cognome|achternaam|nazwisko|prijmeni|priezvisko|prezime|efternamn)$/,
  ],
  [
    'givenName',
    /^((first|given|christian)(names?)?|forenames?|fname|keresztnev|utonev|vorname|prenom|prenume|voornaam|voornamen|roepnaam|rufname|imie|jmeno|meno|ime|fornamn|fornavn|etunimi)$/,
  ],
  [
    'middleName',
    /^(middle(names?|initials?)?|mi|patronymic|(masodik|2)(kereszt|uto)nev|(kereszt|uto)nev2|zweitname|zweitervorname|segundonombre|drugieimie|mell[ae][mn]na[mv]n)$/,
  ],
  [
    'particle',
    /^((tussen|voor)v(oegsels?|gsl)?|tv|tsv|tussen|infix|particle|particule|(sur|last|family)?nameprefix|namens(zusatz|vorsatz)|vorsatzwort)$/,
  ],
  [
    'nameEnd',
    /^((name)?suffix|second(sur|last|family)name|(sur|last)name2|segundoapellido|apellido(2|materno)|2d?oapellido|achtervoegsel)$/,
  ],
  [
    'born',
    /^(born|dob|yob|bday|birth(day|date|year)?|(date|year)ofbirth|szul(etes|etesi|etett)?(datum|datuma|ido|ideje|ev|eve|nap)?|geb(urts)?(datum|tag|jahr)?|geboren|jahrgang|(datede)?naissance|fechadenacimiento|datadinascita|geboortedatum|dataurodzenia|datumnaro[zd]enia?)$/,
  ],
  ['email', /^(e?mail(address|cim|adresse)?|courriel|correo(electronico)?)$/],
  ['phone', /^(((tele)?phone|tel|mobile?|cell)(phone)?(number|no)?|(mobil)?telefon(szam|nummer|o)?|mobilszam|handy)$/],
  ['fideId', /^(fide(id|code|no|nr|number|azonosito|kod|szam)|(id|code)fide|fin)$/],
  ['nationalId', /^((national|nat|federation|ecf|uscf)(id|code|no|number)|(mssz|nemzeti|hazai)(azonosito|kod|id))$/],
  ['fideName', /^(fidename|fidenev)$/],
  ['title', /^((fide|chess)?(title|titel)|tit|(fide|sakk)cim)$/],
  ['federation', /^(fed|federation|fidefederation|szovetseg|foderation)$/],
  ['sex', /^(sex|gender|neme?|geschlecht|sexe|sexo)$/],
  ['club', /^(club(name|city)?|klub|egyesulet|verein)$/],
  [
    'fideStandard',
    /^(fide(standard|std)?(rating|elo|rtg|ertekszam|elopont(szam)?)|fide(standard|std)|(rating|elo)fide|rtgi|srtng)$/,
  ],
  ['fideRapid', /^(fiderapid(rating|elo|rtg|ertekszam)?|rrtng)$/],
  ['fideBlitz', /^(fide(blitz|villam)(rating|elo|rtg|ertekszam)?|brtng)$/],
  ['otherRatings', /^(otherratings|egyebertekszamok)$/],
  [
    'outsideId',
    /^((outside|external|fide|national|federation|member|membership|player|fmjd|ecf)?(id|code)|(fide|member|membership|licen[cs]e)(no|number)|licen[cs]e|(fide|kulso|mssz|tag)?(azonosito|kod)|(fide|tag|tagsagi|engedely)szam|mitglieds(nummer|nr))$/,
  ],
  [
    'outsideRating',
    /^((outside|fide|national|standard|elo|start|starting|current|ecf|uscf|knsb|fmjd)?(rating|elo|rtg)|(rating|elo)(fide|zahl)|rtg[in]|[dn]wz(index)?|wertung|(fide|kulso)?(ertekszam|elopont(szam)?))$/,
  ],
  ['categories', /^(categor(y|ies|ie|ia)|kategori(a|ak|e)|junior|ifjusagi)$/],
  [
    'ageGroup',
    /^(age(group|category|class|band|(in)?years|yrs|(on|at|asof|asat|in)?\d.*|(on|at|asof|asat)[a-z]+\d*)?|(current|players?)age|yearsold|typ|(elet)?kora?|korcsoport|korosztaly|korkategoria|alter(sklasse|sgruppe|injahren|am\d+)?|ak|leeftijd(scategorie|sgroep)?|edad|eta|idade|alder|ika|varsta|wiek|vek)$/,
  ],
  ['child', /^((maybea)?child|minor|under18|gyermek(lehet)?|kiskoru)$/],
  ['shortName', /^((public|short)name|(nyilvanos|rovid)nev)$/],
  ['namesake', /^(namesake|nevrokon)$/],
];

const HUNGARIAN_NAME_PART = /vezetek|csalad|nev\b|neve\b|jatekos|versenyzo|szulet/;

export function fieldOf(heading: string): RosterField | undefined {
  const key = headingKey(heading);
  return HEADINGS.find(([, pattern]) => pattern.test(key))?.[0];
}

export function isHungarian(headings: readonly string[]): boolean {
  return headings.some((heading) => HUNGARIAN_NAME_PART.test(plain(heading)));
}

const BIRTH = /birth|born|\bszul\b|szulet|\bgeb|naiss|nasc|nacim|urodz|naroz/;
const PLACE_OR_NAME = /place|town|city|country|name|hely|nev|ort\b|lieu|luogo|lugar|plaats|miejsce|misto/;
const OTHER_DATES =
  /join|since|member|start|ent(er|ry)|regist|paid|expir|valid|renew|updat|last|season|belep|tagsag|kezd|fizet|ervenyes|tritt|seit|sinds|adhesion|rating|elo|rapid|blitz/;

export function hintsAtBirth(heading: string): boolean {
  return fieldOf(heading) === 'born' || (BIRTH.test(plain(heading)) && !PLACE_OR_NAME.test(plain(heading)));
}

/** Of a column whose values look like dates or years. */
export function rulesOutBirth(heading: string): boolean {
  return OTHER_DATES.test(plain(heading));
}
