import { playOffBracket, type PlannedFixture } from '@scorebook/competition';
import {
  dayOf,
  findFixture,
  formatOf,
  playOffEntrants,
  playOffsAmong,
  qualificationsOf,
  stageIndexOf,
  stageView,
  traitsOf,
  type TournamentState,
} from '@scorebook/domain';
import { checkChallenge, seatsFor, type Position } from '@scorebook/formats-ladder';
import { sameJson } from '../entries';
import type { Admitted } from './late-entries';
import type { Step } from './step';

function seatsOf({ sources }: PlannedFixture): string[] {
  return sources.map((source) => (source && 'player' in source ? source.player : ''));
}

function tiesIn(state: TournamentState, stage: number): readonly (readonly string[])[] {
  if (stage < state.stages.length - 1) return qualificationsOf(state, stage).flatMap(({ playOffs }) => playOffs);
  const places = formatOf(state, stage).standings(stageView(state, stage));
  return [places.filter(({ rank }) => rank === 1).map(({ player }) => player)];
}

function isDuePlayOff(state: TournamentState, playOff: readonly PlannedFixture[]): boolean {
  const [[first], [entrant = '']] = [playOff, playOffEntrants(playOff)];
  const tied = first && tiesIn(state, stageIndexOf(first)).find((tie) => tie.includes(entrant));
  const shape = (fixtures: readonly PlannedFixture[]): unknown => fixtures.map(({ id, sources }) => [id, sources]);
  return tied !== undefined && sameJson(shape(playOff), shape(playOffBracket(tied, first?.tie)));
}

function answersChallenge(position: Position, seats: readonly string[]): boolean {
  const chosen = position.terms.firstMove === 'choice' ? seats[0] : undefined;
  return position.book.open.some(
    (challenge) =>
      challenge.game === null &&
      seats.includes(challenge.challenger) &&
      sameJson(seats, seatsFor(position, challenge, chosen)),
  );
}

function isDueWave({ before, entry, rules }: Step, pairs: readonly string[][]): boolean {
  const due = rules.wave(before, Date.parse(entry.body.at));
  if (before.lots.seeds.draw !== undefined) return sameJson(pairs, due);
  // Without the seed of the draw, the lots for colours cannot be drawn again.
  const meetings = (all: readonly (readonly string[])[]): unknown => all.map((pair) => pair.toSorted());
  return sameJson(meetings(pairs), meetings(due));
}

function areDue(step: Step, fixtures: readonly PlannedFixture[], admitted: Admitted | undefined): boolean {
  const { before } = step;
  if (fixtures.every(({ section }) => section === 'play-off'))
    return playOffsAmong(fixtures).every((playOff) => isDuePlayOff(before, playOff));
  if (!traitsOf(before).continuous) return sameJson(fixtures, admitted?.fixtures ?? null);
  const [ladder, pairs] = [step.ladder.positionIn(before), fixtures.map(seatsOf)];
  if (!ladder) return isDueWave(step, pairs);
  return pairs.length === 1 && pairs.every((seats) => answersChallenge(ladder, seats));
}

/** Games that no round brings: play-offs, a late entrant's, an arena's and a ladder's. */
export function checkAdded(step: Step, fixtures: readonly PlannedFixture[], admitted: Admitted | undefined): void {
  // The boards of a team match are held against its line-ups.
  if (fixtures.every(({ section, within = '' }) => section === 'board' && findFixture(step.before, within)?.team))
    return;
  if (areDue(step, fixtures, admitted)) step.tally.pairedGames += fixtures.length;
  else step.differs('wrong-games');
}

export function checkChallengeMade(step: Step, challenger: string, defender: string): void {
  const ladder = step.ladder.positionIn(step.before);
  if (!ladder || checkChallenge(ladder, challenger, defender, dayOf(step.entry.body))) step.differs('wrong-challenge');
}
