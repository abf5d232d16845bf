import { NOTICE_KINDS, type OwnNotice } from '@scorebook/contracts';
import type { MatchState } from '@scorebook/domain';
import type { Agenda } from '../agenda/agenda-reader';
import type { Meeting } from '../agenda/name-reader';
import { challengesTo, type OwnChallenge } from '../agenda/own-challenges';
import { openFixturesOf, type OwnFixture } from '../agenda/own-fixtures';
import type { OwnMatch } from '../agenda/own-matches';

/** A notice before it has names. */
export type Waiting = Omit<OwnNotice, keyof Meeting> & Meeting;

function inMatch({ summary, toAct, opponents }: OwnMatch): Waiting | [] {
  const { id, kind, variant, phase, timeControl, fixture } = summary;
  // Whose turn it is changes every few seconds there, and both players belong at the board.
  const clocked = phase === 'play' && timeControl !== null && timeControl.type !== 'days';
  if (!clocked && !toAct) return [];
  const type = clocked ? 'playing' : phase === 'challenge' ? 'challenge' : 'turn';
  return { type, kind, variant, opponents, match: id, tournament: fixture?.tournament ?? null };
}

function inReport({ id, game, settings, players, report }: MatchState, ids: readonly string[]): Waiting | [] {
  if (!report || report.disputed || ids.includes(players[report.seat])) return [];
  const opponents = [players[report.seat]];
  return { type: 'result', kind: game.kind, variant: settings.variant, opponents, match: id, tournament: null };
}

function inFixture({ state, fixture: { reports, appointment }, entrant, opponents }: OwnFixture): Waiting | [] {
  const about = { kind: state.kind, variant: state.variant, opponents, match: null, tournament: state.id };
  if (reports.length > 0) return reports.some(({ player }) => player === entrant) ? [] : { type: 'result', ...about };
  return appointment && !appointment.agreed && appointment.proposedBy !== entrant ? { type: 'date', ...about } : [];
}

function inChallenge({ state: { id, kind, variant }, opponents }: OwnChallenge): Waiting {
  return { type: 'challenge', kind, variant, opponents, match: null, tournament: id };
}

/** What the person has to play or answer, the most pressing first. */
export function waitingIn(agenda: Agenda): Waiting[] {
  const { ids, matches, reports, tournaments } = agenda;
  const fixtures = tournaments.flatMap((state) => ids.flatMap((id) => openFixturesOf(state, id)));
  return [
    ...matches.flatMap(inMatch),
    ...reports.flatMap((state) => inReport(state, ids)),
    ...challengesTo(agenda).map(inChallenge),
    ...fixtures.flatMap(inFixture),
  ].sort((a, b) => NOTICE_KINDS.indexOf(a.type) - NOTICE_KINDS.indexOf(b.type));
}
