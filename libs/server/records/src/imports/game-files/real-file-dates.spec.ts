import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTrf } from '@scorebook/competition';
import { Wording } from '@scorebook/messages';
import { GameFiles } from './game-files';

const SHARED = join(__dirname, '../../../../../../../shared');
const filesLike = (pattern: RegExp) =>
  ['chess', 'draughts', 'backgammon'].flatMap((game) =>
    (readdirSync(join(SHARED, game), { recursive: true }) as string[])
      .filter((name) => pattern.test(name))
      .map((name) => `${game}/${name}`),
  );

async function datesIn(file: string) {
  const reader = new GameFiles();
  const upload = { bytes: readFileSync(join(SHARED, file)), options: { filename: file }, choices: {} };
  const { games } = await reader.read({ ...upload, wording: await Wording.load('en', []) }, () => {});
  return games.map(({ playedOn, kind, record }) => {
    const { tags } = record!.unpack().match;
    return { playedOn, written: (kind === 'backgammon' ? tags.EventDate : (tags.Date ?? tags.UTCDate)) ?? '' };
  });
}

/** The spellings that are not year, month and day in that order, each worked out by hand. */
const OTHER_SPELLINGS: [RegExp, string][] = [
  [/^(\d\d?)\.(\d\d?)\.(\d{4})$/, '$3.$2.$1'],
  [/^(\d\d)-(\d\d)-(1996|2021)$/, '$3.$2.$1'],
  [/^03\.(0[78]\.\d\d)$/, '2003.$1'],
  [/^17 april 2009$/, '2009.04.17'],
  [/^2004\.10\.27 - 2004\.11\.01$/, '2004'],
  [/^2007\/2008$/, ''],
];

function heldBy(written: string) {
  const text = OTHER_SPELLINGS.reduce((each, [from, to]) => each.replace(from, to), written.trim());
  const parts = /^(\d{4})(?:[.-](\d\d?)(?:[.-](\d\d?))?)?/.exec(text)?.slice(1) ?? [];
  return parts.flatMap((part) => part?.padStart(2, '0') ?? []).join('-') || null;
}

it('gives each game of the real files the date that its tags hold, and no other', async () => {
  let count = 0;
  for (const file of filesLike(/\.(pgn|pdn|mat|sgf|xg)$/i)) {
    const dates = await datesIn(file);
    count += dates.length;
    expect({ [file]: dates.filter(({ playedOn, written }) => playedOn !== heldBy(written)) }).toEqual({ [file]: [] });
  }
  expect(count).toBeGreaterThan(2000);
}, 300_000);

const TRF_DATES: Record<string, string> = {
  'armstrong-league-2011': '2010-09-13 2011-03-13, rounds 2010-09-13 2011-03-13',
  bom: '2011-09-26 2012-04-01',
  'bunratty-masters-2011': '2011-02-25 2011-02-27, rounds 2011-02-25 2011-02-27',
  'fide-example-2005': '2005-07-28 2005-07-31',
  'gros-2010-in-progress': '2010-09-24 2010-10-02',
  'latin1-names': '2008-06-07',
  'lichess-2020': '2020-05-29 2020-05-29',
  'lichess-2026-43-players': '2026-03-03 2026-03-03',
  'lichess-2026-large': '2026-02-28 2026-02-28',
  'madrid-2018': '2018-04-08 2018-06-10, rounds 2018-04-08 2018-05-27',
  'sharly-trf26-baku': '2025-09-13 2025-09-14, rounds 2025-09-13 2025-09-14',
  'swiss-manager-round-in-play': '2026-09-01 2026-09-01, rounds 2026-09-01 2026-09-01',
  'trf26-team-sample': '2024-01-01 2024-01-14, rounds 2024-01-01 2024-01-14',
  'vega-engine-input': '2126-02-01 2126-02-01',
};

it.each(Object.entries(TRF_DATES))('reads the dates of %s.trf as %s', (name, dates) => {
  const { details } = readTrf(readFileSync(join(SHARED, `chess/trf/${name}.trf`), 'utf8')).tournament!;
  const { startDate, endDate, roundDates } = details;
  const rounds = roundDates ? `, rounds ${roundDates[0]} ${roundDates.at(-1)}` : '';
  expect([startDate, endDate].join(' ').trim() + rounds).toBe(dates);
});
