import type { Message } from '@scorebook/messages';
import type { Expectations } from './expectations';
import type { SignedLog } from './files/signed-log';
import type { English } from './messages';
import type { Tally } from './replay/tally';

export interface Statements {
  readonly proven: readonly Message[];
  readonly notProven: readonly Message[];
}

/** Those that apply, each with its count. */
function applying<Name extends 'proven' | 'not-proven'>(
  catalogue: Name,
  counts: Readonly<Record<keyof English[Name], number | boolean>>,
): Message[] {
  return Object.entries(counts).flatMap(([code, count]) =>
    count ? { catalogue, code, params: { count: Number(count) } } : [],
  );
}

export function statementsOn({ kind, events, withheld }: SignedLog, tally: Tally, expected: Expectations): Statements {
  const receipt = expected.receipt?.justIssued ? undefined : expected.receipt;
  const knowsKey = Boolean(expected.key ?? receipt?.signed);
  return {
    proven: applying('proven', {
      intact: events,
      'club-signed': knowsKey,
      'only-grew': receipt?.size ?? 0,
      'moves-legal': tally.moves,
      'results-follow': tally.playedResults,
      'dice-derived': tally.draws,
      'dice-guarded': tally.guardedRolls,
      'clocks-agree': tally.clockReadings,
      'lots-committed': tally.committedLots,
      'draws-follow': tally.tournamentDraws,
      'rounds-paired': tally.pairedRounds,
      'games-paired': tally.pairedGames,
      'standings-follow': tally.tournamentResults,
      'ratings-follow': tally.ratingLists,
      'seedings-follow': tally.seedings,
      'seasons-follow': tally.seasonLists,
      'prizes-follow': tally.prizeLists,
    }),
    notProven: applying('not-proven', {
      'signer-unknown': !knowsKey,
      'no-receipt': !receipt,
      'reported-games': tally.reportedGames,
      'flagged-games': tally.flaggedGames,
      'entered-results': tally.enteredResults,
      'seed-unrevealed': tally.unrevealedDraws,
      'seed-lost': tally.lostDraws,
      'drafts-withheld': withheld,
      'seed-renewed': tally.renewedSeeds,
      'seed-unseen': tally.seedOnlyDraws,
      'link-ahead': tally.aheadRolls,
      'link-missing': tally.unlinkedRolls,
      'chain-owner': tally.guardedRolls,
      'chain-renewed': tally.renewedChains,
      pairings: tally.tournamentDraws + tally.pairedRounds,
      'paired-in-files': tally.pairedInFiles,
      'pairings-unversioned': tally.unprovenPairings,
      'lots-uncommitted': tally.uncommittedLots,
      'lots-unseen': tally.committedLots,
      'server-word': tally.moves,
      labels: kind === 'record',
      'other-seedings': tally.otherSeedings,
      'older-season-lists': tally.olderSeasonLists,
      categories: tally.categoryLists + tally.personalPrizes,
      'shown-lists': tally.ratingLists + tally.prizeLists,
      rows: kind === 'backup',
    }),
  };
}
