import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ChallengeAnswer, NewLadderChallenge } from '@scorebook/contracts';
import { answerChallenge, findFixture, makeChallenge, openChallenges, playsFor } from '@scorebook/domain';
import { Texts } from '@scorebook/server-kernel';
import { TournamentCommand, TournamentWriter } from '@scorebook/server-tournaments';
import { LadderWriter } from './ladder-writer';

export class MakeChallenge extends TournamentCommand<NewLadderChallenge> {}

@CommandHandler(MakeChallenge)
export class MakeChallengeHandler implements ICommandHandler<MakeChallenge> {
  constructor(private readonly ladders: LadderWriter) {}

  execute(command: MakeChallenge): Promise<void> {
    const [challenger] = command.request.players;
    return this.ladders.run(command, (decision, unit) => {
      // A challenge that both have agreed to is recorded for the two alike, and its events name them.
      if (command.request.accepted === false && !playsFor(decision.state, unit.actor.id, challenger))
        unit.onBehalfOf = challenger;
      return makeChallenge(decision, unit.actor, command.request);
    });
  }
}

/** Accepts, refuses, withdraws or calls off a challenge. */
export class AnswerChallenge extends TournamentCommand<ChallengeAnswer & { number: number }> {}

@CommandHandler(AnswerChallenge)
export class AnswerChallengeHandler implements ICommandHandler<AnswerChallenge> {
  constructor(
    private readonly ladders: LadderWriter,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: AnswerChallenge): Promise<void> {
    const { request } = command;
    return this.ladders.run(command, async (decision, unit) => {
      const { state } = decision;
      const challenge = openChallenges(state).find(({ number }) => number === request.number);
      if (request.answer !== 'cancel') {
        const player = request.answer === 'withdraw' ? challenge?.challenger : challenge?.defender;
        if (player && !playsFor(state, unit.actor.id, player)) unit.onBehalfOf = player;
        return answerChallenge(decision, unit.actor, request.number, request);
      }
      const fixture = findFixture(state, challenge?.fixture ?? '');
      const begun = await this.tournaments.begunAmong(unit, fixture ? [fixture] : []);
      const note = this.texts.note(unit, request.reason, challenge ? [challenge.challenger, challenge.defender] : []);
      return answerChallenge(decision, unit.actor, request.number, { answer: 'cancel', note, begun });
    });
  }
}
