import { Controller, Req, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import type {
  ActionRequest,
  ClockChange,
  DownloadQuery,
  Match,
  MatchBoard,
  MatchVersion,
  NewMatch,
  NewOneDeviceMatch,
  Replay,
  ReplayQuery,
} from '@scorebook/contracts';
import type { Wording } from '@scorebook/messages';
import {
  AcceptLanguage,
  Context,
  CurrentCaller,
  Prefer,
  Route,
  textFile,
  type AsPreferred,
  type Caller,
  type CommandContext,
} from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { Arrivals } from '../clocks/arrivals';
import { ChangeClock, ShowPresence } from '../clocks/clock.commands';
import { DownloadMatch } from '../matches/download.query';
import { GetBoard } from '../matches/get-board.query';
import { GetMatch } from '../matches/get-match.query';
import type { MatchAt } from '../matches/match-writer';
import { GetReplay } from '../matches/replay.query';
import { LinkWaits } from './link-waits';
import { CreateMatch, CreateOneDeviceMatch, TakeAction } from './match.commands';
import { OfferRematch } from './rematch.command';

@Controller()
export class MatchesController {
  constructor(
    private readonly arrivals: Arrivals,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly waits: LinkWaits,
  ) {}

  @Route('POST /matches')
  create(body: NewMatch, @Context() context: CommandContext): Promise<Match> {
    return this.runAndShow(new CreateMatch(context, body));
  }

  @Route('POST /matches/one-device')
  createOnOneDevice(body: NewOneDeviceMatch, @Context() context: CommandContext): Promise<Match> {
    return this.runAndShow(new CreateOneDeviceMatch(context, body));
  }

  @Route('GET /matches/{id}')
  get(id: string, @CurrentCaller() { actor }: Caller): Promise<Match> {
    return this.queries.execute(new GetMatch(id, actor));
  }

  @Route('GET /matches/{id}/board')
  board(id: string, @CurrentCaller() { actor }: Caller): Promise<MatchBoard> {
    return this.queries.execute(new GetBoard(id, actor));
  }

  @Route('POST /matches/{id}/actions')
  async act(
    id: string,
    body: ActionRequest,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
    @Req() request: FastifyRequest,
  ): Promise<Match | MatchVersion> {
    const done = await this.commands.execute(new TakeAction(context, id, body, this.arrivals.timeOf(request)));
    return answer(
      async () =>
        this.queries.execute(new GetMatch(id, context.actor, (await this.waits.withRoll(done, body.player)).version)),
      () => done,
    );
  }

  @Route('POST /matches/{id}/rematch')
  rematch(id: string, @Context() context: CommandContext): Promise<Match> {
    return this.runAndShow(new OfferRematch(context, id));
  }

  @Route('POST /matches/{id}/clock')
  changeClock(id: string, body: ClockChange, @Context() context: CommandContext): Promise<Match> {
    return this.runAndShow(new ChangeClock(context, id, body));
  }

  @Route('POST /matches/{id}/presence')
  showPresence(id: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new ShowPresence(context, id));
  }

  @Route('GET /matches/{id}/replay')
  replay(
    id: string,
    { game }: ReplayQuery,
    @CurrentCaller() { actor }: Caller,
    @AcceptLanguage() wording: Wording,
  ): Promise<Replay> {
    return this.queries.execute(new GetReplay(actor, id, game, wording));
  }

  @Route('GET /matches/{id}/download')
  async download(id: string, { format }: DownloadQuery, @CurrentCaller() { actor }: Caller): Promise<StreamableFile> {
    return textFile(await this.queries.execute(new DownloadMatch(actor, id, format)));
  }

  private async runAndShow(command: Command<MatchAt> & { readonly context: CommandContext }): Promise<Match> {
    const { id, version } = await this.commands.execute(command);
    return this.queries.execute(new GetMatch(id, command.context.actor, version));
  }
}
