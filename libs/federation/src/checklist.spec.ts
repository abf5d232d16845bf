import { competitionMessages, type Entrant, type TrfDetails } from '@scorebook/competition';
import { LANGUAGES, Wording } from '@scorebook/messages';
import { checklistOf, federationMessages, paceOf, reportNameOf, type CheckedPlayer, type ReportFacts } from '.';

type Change = Partial<ReportFacts> & { details?: TrfDetails; white?: Partial<CheckedPlayer>; blackWins?: boolean };

function playerOf(id: string, name: string): CheckedPlayer {
  const [known, ratings] = [
    { name, sex: 'm', federation: 'ENG' } as const,
    { standard: 1700, rapid: 1700, blitz: 1700 },
  ];
  const listed = { ...known, id, title: null, born: 1980, ratings, k: ratings };
  return {
    ...known,
    id,
    fideId: id,
    born: '1980/01/02',
    fideRating: 1700,
    ratingToday: 1700,
    erased: false,
    ordered: true,
    storedId: null,
    listed,
  };
}

/** One game that is ready to report, but for the change. */
function findingsAfter({ details, white, blackWins, ...change }: Change) {
  const players = [{ ...playerOf('1', 'Abel, Al'), ...white }, playerOf('2', 'Bell, Bo')];
  const entrants: Entrant[] = [
    { id: '1', rating: 1700, rounds: [{ type: 'game', opponent: '2', colour: 'white', outcome: 'win' }] },
    {
      id: '2',
      rating: 1700,
      rounds: [{ type: 'game', opponent: '1', colour: 'black', outcome: blackWins ? 'win' : 'loss' }],
    },
  ];
  const dates = { startDate: '2026-10-10', endDate: '2026-10-11', roundDates: ['2026-10-10'] };
  return checklistOf({
    trf: {
      details: {
        name: 'Open',
        city: 'Leeds',
        federation: 'ENG',
        arbiter: 'Olga',
        timeCode: '1800+30',
        ...dates,
        ...details,
      },
      table: {
        system: 'swiss',
        players: entrants,
        plannedRounds: 1,
        scoring: { win: 1, draw: 0.5, loss: 0, pairingBye: 1 },
      },
      ...{ players, comingByes: [], tiebreaks: [], initialColour: 'white', acceleration: [], forbidden: [] },
    },
    ...{ players, status: 'finished', standardChess: true, longMatches: false, unrated: false, arbiterLicensed: true },
    ...{
      list: { speed: 'combined', month: '2026-10' },
      playedForfeits: [],
      setUpOn: '2026-09-20',
      today: '2026-10-12',
    },
    ...change,
  });
}

const rounds = (count: number) => Array<string>(count).fill('2026-10-10');
const rated = (rating: number) => ({
  fideRating: rating,
  ratingToday: rating,
  listed: { ...playerOf('1', 'Abel, Al').listed!, ratings: { standard: rating, rapid: null, blitz: null } },
});

it.each<[string, Change]>([
  ['', {}],
  ['stop field-missing', { details: { city: undefined } }],
  ['stop not-standard-chess', { standardChess: false }],
  ['stop ends-before-start, stop round-outside-dates', { details: { endDate: '2026-10-09' } }],
  ['stop round-out-of-order', { details: { roundDates: ['2026-10-11', '2026-10-10'] } }],
  ['stop file-unsound', { blackWins: true }],
  ['stop id-twice', { white: { fideId: '2' } }],
  ['stop erased', { white: { erased: true } }],
  ['stop no-id, warning newcomer', { white: { fideId: undefined, listed: null, born: '1980/00/00' } }],
  ['stop no-id, warning foreign-newcomer', { white: { fideId: undefined, listed: null, federation: 'IRL' } }],
  ['warning differs-from-list', { white: { born: '1981' } }],
  ['warning name-too-long, warning differs-from-list', { white: { name: `Abel, ${'A'.repeat(28)}` } }],
  ['warning no-list, warning rating-unconfirmed', { list: null, white: { ratingToday: null } }],
  [
    'warning list-of-other-month, warning rating-changed',
    { list: { speed: 'standard', month: '2026-11' }, white: { ratingToday: 1710 } },
  ],
  ['warning list-of-other-speed', { list: { speed: 'rapid', month: '2026-10' } }],
  ['', { white: rated(1799) }],
  ['warning game-too-fast', { white: rated(1800) }],
  ['warning starting-order', { white: rated(1600) }],
  ['warning too-fast', { details: { timeCode: '120+1' } }],
  ['warning unequal-times', { details: { timeCode: 'W300-B240' } }],
  ['', { details: { roundDates: rounds(6) } }],
  ['warning day-too-long', { details: { roundDates: rounds(7) } }],
  ['warning too-many-rounds', { details: { timeCode: '900', roundDates: rounds(16) } }],
  ['warning forfeit-with-moves', { playedForfeits: [{ round: 1, players: ['1', '2'] }] }],
  ['warning arbiter-unlicensed', { arbiterLicensed: false }],
  ['warning registration', { setUpOn: '2026-10-08' }],
  ['warning registration', { details: { timeCode: '7200' }, white: rated(2701) }],
  ['warning long-event', { details: { endDate: '2026-11-09' } }],
  ['warning late', { today: '2026-12-31' }],
  ['warning too-late', { today: '2027-01-01' }],
])('finds "%s" after %j, and can word it', async (expected, change) => {
  const findings = findingsAfter(change);
  expect([...new Set(findings.map(({ severity, code }) => `${severity} ${code}`))].join(', ')).toBe(expected);
  for (const language of LANGUAGES) {
    const wording = await Wording.load(language, [federationMessages, competitionMessages].flat());
    expect(findings.map((each) => wording.format(each)).join()).not.toContain('undefined');
  }
});

it.each([
  ['5400+30', 120, 'standard'],
  ['40/6000+30:900+30', 145, 'standard'],
  ['3540', 59, 'rapid'],
  ['600', 10, 'blitz'],
])('reads the time control %s', (code, minutes, speed) => {
  expect(paceOf(code)).toMatchObject({ minutes, speed });
});

it.each([
  ['Kovács Anna', null],
  ['John Smith, Jr.', null],
  ['Smith,John', 'Smith, John'],
])('reports the name %s as %s', (name, expected) => {
  expect(reportNameOf({ name, details: { fideName: null } })).toBe(expected);
});
