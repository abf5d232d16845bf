import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { LineUpChange } from '@scorebook/contracts';
import { isMemberId, openFixtures, personsIn, type TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { otherSeat } from '@scorebook/games-core';
import { accepted, randomSeed, Texts, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { newDecision, TournamentCommand, TournamentWriter } from '@scorebook/server-tournaments';
import { changeLineUp, commitmentTo, refuseForTeams, sideIn, submitLineUp, type SealedLineUp } from '@scorebook/teams';
import { Any, Not } from 'typeorm';
import { SealedLineUpEntity } from './sealed-line-up.entity';

export interface SideAddress {
  readonly fixture: string;
  readonly team: string;
}

/** Keeps the line-ups that still wait, and no others: not those that are out, replaced, or of a match that is gone. */
function keepWaiting(unit: UnitOfWork, state: TournamentState, own: SealedLineUp): void {
  const waiting = openFixtures(state).flatMap(({ team }) =>
    team?.boards === null ? team.sealed.flatMap((each) => each ?? []) : [],
  );
  const row = { ...own, commitment: commitmentTo(own), tournament: state.id };
  unit.write(SealedLineUpEntity, (rows) => rows.delete({ tournament: state.id, commitment: Not(Any(waiting)) }));
  if (waiting.includes(row.commitment)) unit.insert(SealedLineUpEntity, row);
}

export class GiveLineUp extends TournamentCommand<LineUpChange & SideAddress> {}

@CommandHandler(GiveLineUp)
export class GiveLineUpHandler implements ICommandHandler<GiveLineUp> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: GiveLineUp): Promise<void> {
    const [{ players, reason, fixture, team }, { actor }] = [command.request, command.context];
    return this.tournaments.run(command, async (state, unit) => {
      const [side, decision] = [accepted(sideIn(state, fixture, team)), newDecision(state, unit)];
      const { boards, sealed } = side.fixture.team;
      const [squad, fielded] = [personsIn(state, [team]), boards?.lineUps[side.seat] ?? []];
      await this.requireNamed(
        players.map((each) => (each && squad.includes(each) && !fielded.includes(each) ? each : null)),
      );
      if (boards) {
        const note = this.texts.note(unit, reason, personsIn(state, side.fixture.seated));
        return changeLineUp(decision, side, { players, actor, note });
      }
      const commitment = sealed[otherSeat(side.seat)];
      const waiting = commitment ? await this.database.repository(SealedLineUpEntity).findOneBy({ commitment }) : null;
      const own = { players, salt: randomSeed() };
      const decided = submitLineUp(decision, side, { ...own, actor, waiting: waiting ?? undefined });
      keepWaiting(unit, decision.state, own);
      return decided;
    });
  }

  /** An erased member stays in their squad, and is fielded no more. */
  private async requireNamed(players: readonly (string | null)[]): Promise<void> {
    const person = await this.people.lookUp(players.filter((player) => player !== null));
    const board =
      players.findIndex((player) => player !== null && isMemberId(player) && person(player).name === null) + 1;
    if (board > 0) accepted(refuseForTeams('player-erased', { board }));
  }
}
