import { fillTemplate, type Sentence } from '@scorebook/games-core';
import type { Expectations } from './expectations';
import type { SignedLog } from './files/signed-log';
import type { Tally } from './replay/tally';

const PROVEN = {
  intact: [
    'No event was altered, dropped or moved since the log was signed (events: {count}).',
    'A napló aláírása óta egy esemény sem változott meg, tűnt el vagy került máshová ({count} esemény).',
  ],
  'club-signed': ['It was signed with the club’s key.', 'A klub kulcsával írták alá.'],
  'only-grew': [
    'The log has only grown since the receipt: up to event {count} it is unchanged.',
    'A napló a nyugta óta csak bővült: az első {count} esemény változatlan.',
  ],
  'moves-legal': [
    'Every move made online is legal, and what follows from it is recorded rightly (moves: {count}).',
    'Minden online lépés szabályos, és a következményei helyesen szerepelnek ({count} lépés).',
  ],
  'results-follow': [
    'Every result reached online follows from the play (results: {count}).',
    'Minden online elért eredmény a játékból következik ({count} eredmény).',
  ],
  'dice-derived': [
    'Every online roll or lot follows from seeds that were fixed before it ({count} in all).',
    'Minden online dobás és sorsolás előre rögzített véletlenmagokból következik ({count} alkalom).',
  ],
  'clocks-agree': [
    'The clocks and any loss on time agree with the recorded times.',
    'Az órák és az esetleges időtúllépések egyeznek a rögzített időpontokkal.',
  ],
  'standings-follow': [
    'Each tournament result agrees with its match, and the standings were worked out again (results: {count}).',
    'A verseny minden eredménye egyezik a mérkőzésével, és a tabella újra ki lett számolva ({count} eredmény).',
  ],
} as const;

const NOT_PROVEN = {
  'signer-unknown': [
    'That the key is the club’s: anyone can make one. Check with the club’s key or a saved receipt.',
    'Hogy a kulcs a klubé: kulcsot bárki készíthet. Ellenőrizd a klub kulcsával vagy egy mentett nyugtával.',
  ],
  'no-receipt': [
    'That the club did not rewrite its log and sign it again. Only a receipt kept from earlier shows that.',
    'Hogy a klub nem írta át, majd írta alá újra a naplóját. Ezt csak egy korábban eltett nyugta mutatja meg.',
  ],
  'reported-games': [
    'Moves and dice from a score sheet or a file are reported, never proven. They were only replayed (games: {count}).',
    'A játszmalapról vagy fájlból származó lépések és dobások csak bejelentettek, nem bizonyítottak. Csupán újra lettek játszva ({count} játszma).',
  ],
  'flagged-games': [
    'Reported games that are marked as having an illegal or unreadable entry stand as written (games: {count}).',
    'A szabálytalan vagy olvashatatlan bejegyzéssel megjelölt játszmák úgy maradnak, ahogy leírták őket ({count} játszma).',
  ],
  'entered-results': [
    'Results from a table or a file, and rulings, are reported, never proven (entries: {count}).',
    'Az asztaltól vagy fájlból származó eredmények és a bírói döntések csak bejelentettek, nem bizonyítottak ({count} bejegyzés).',
  ],
  'seed-unrevealed': [
    'The rolls of a match in play, whose seed stays secret until its end ({count} in all).',
    'A még tartó mérkőzések dobásai, mert a véletlenmag a végéig titkos ({count} alkalom).',
  ],
  'seed-lost': [
    'Rolls made before the club was restored from a backup, which holds no seed of a match in play ({count} in all).',
    'A klub mentésből való visszaállítása előtti dobások, mert a mentésben nincs benne a még tartó mérkőzések véletlenmagja ({count} alkalom).',
  ],
  'drafts-withheld': [
    'That the events given by their hash alone are drafts of pairings that were never published. The club signs for that (events: {count}).',
    'Hogy a csak hash-értékükkel szereplő események közzé nem tett párosítási tervezetek. Ezt a klub az aláírásával állítja ({count} esemény).',
  ],
  'seed-renewed': [
    'That a seed which was replaced, as after a restore or an undone ruling, was not picked to suit (seeds: {count}).',
    'Hogy a visszaállítás vagy visszavont döntés után lecserélt véletlenmagot nem célzatosan választották ({count} csere).',
  ],
  'seed-unseen': [
    'That nobody with access to the server looked at the rolls ahead.',
    'Hogy a szerverhez hozzáférők nem nézték meg előre a dobásokat.',
  ],
  pairings: [
    'That pairings are the ones that the rules give, or that a tournament’s lot was drawn only once.',
    'Hogy a párosítások a szabályok szerintiek, és hogy a verseny sorsolását csak egyszer végezték el.',
  ],
  'server-word': [
    'Who was at the device, and when each action arrived. That is the server’s word.',
    'Hogy ki ült az eszköznél, és mikor érkezett egy-egy lépés. Ezt a szerver állítja.',
  ],
  labels: ['Names. They are labels, outside the signed log.', 'A nevek. Ezek csak címkék, az aláírt naplón kívül.'],
  rows: [
    'The names, texts and passwords of a backup. Their checksum shows accidents, and not forgery.',
    'A mentésben lévő nevek, szövegek és jelszavak. Az ellenőrző összegük a véletlen sérülést mutatja ki, a hamisítást nem.',
  ],
} as const;

export interface Statement extends Sentence {
  readonly code: keyof typeof PROVEN | keyof typeof NOT_PROVEN;
}

export interface Statements {
  readonly proven: readonly Statement[];
  readonly notProven: readonly Statement[];
}

/** Those that apply, each with its count. */
function worded<Code extends Statement['code']>(
  catalogue: Readonly<Record<Code, readonly [string, string]>>,
  applies: Readonly<Record<Code, number | boolean>>,
): Statement[] {
  return (Object.keys(catalogue) as Code[])
    .filter((code) => applies[code])
    .map((code) => {
      const [[english, hungarian], params] = [catalogue[code], { count: Number(applies[code]) }];
      return { code, message: fillTemplate(english, params), hungarian: fillTemplate(hungarian, params) };
    });
}

export function statementsOn({ kind, events, withheld }: SignedLog, tally: Tally, expected: Expectations): Statements {
  const receipt = expected.receipt?.justIssued ? undefined : expected.receipt;
  const knowsKey = Boolean(expected.key ?? receipt?.signed);
  return {
    proven: worded(PROVEN, {
      intact: events,
      'club-signed': knowsKey,
      'only-grew': receipt?.size ?? 0,
      'moves-legal': tally.moves,
      'results-follow': tally.playedResults,
      'dice-derived': tally.draws,
      'clocks-agree': tally.clockReadings,
      'standings-follow': tally.tournamentResults,
    }),
    notProven: worded(NOT_PROVEN, {
      'signer-unknown': !knowsKey,
      'no-receipt': !receipt,
      'reported-games': tally.reportedGames,
      'flagged-games': tally.flaggedGames,
      'entered-results': tally.enteredResults,
      'seed-unrevealed': tally.unrevealedDraws,
      'seed-lost': tally.lostDraws,
      'drafts-withheld': withheld,
      'seed-renewed': tally.renewedSeeds,
      'seed-unseen': tally.draws,
      pairings: tally.tournaments,
      'server-word': tally.moves,
      labels: kind === 'record',
      rows: kind === 'backup',
    }),
  };
}
