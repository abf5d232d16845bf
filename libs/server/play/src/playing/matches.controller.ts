import { Body, Controller, Query, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import {
  ActionRequest,
  ClockChange,
  DownloadQuery,
  Match,
  NewMatch,
  NewOneDeviceMatch,
  Replay,
  ReplayQuery,
} from '@scorebook/contracts';
import {
  AcceptLanguage,
  Context,
  CurrentCaller,
  PathId,
  Route,
  textFile,
  type Caller,
  type CommandContext,
  type Language,
} from '@scorebook/server-kernel';
import { ChangeClock, ShowPresence } from '../clocks/clock.commands';
import { DownloadMatch } from '../matches/download.query';
import { GetMatch } from '../matches/get-match.query';
import type { MatchAt } from '../matches/match-writer';
import { GetReplay } from '../matches/replay.query';
import { CreateMatch, CreateOneDeviceMatch, TakeAction } from './match.commands';
import { OfferRematch } from './rematch.command';

@Controller()
export class MatchesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('POST', 'matches', {
    access: 'player',
    summary: 'Challenge a member or, as an arbiter, pair two others',
    returns: Match,
    status: 201,
  })
  create(@Context() context: CommandContext, @Body({ schema: NewMatch }) body: NewMatch): Promise<Match> {
    return this.runAndShow(new CreateMatch(context, body));
  }

  @Route('POST', 'matches/one-device', {
    access: 'player',
    summary: 'Play both sides on one device',
    returns: Match,
    status: 201,
  })
  createOnOneDevice(
    @Context() context: CommandContext,
    @Body({ schema: NewOneDeviceMatch }) body: NewOneDeviceMatch,
  ): Promise<Match> {
    return this.runAndShow(new CreateOneDeviceMatch(context, body));
  }

  @Route('GET', 'matches/:id', { access: 'reader', summary: 'A match as it stands', returns: Match })
  get(@CurrentCaller() { actor }: Caller, @PathId() id: string): Promise<Match> {
    return this.queries.execute(new GetMatch(id, actor));
  }

  @Route('POST', 'matches/:id/actions', { access: 'player', summary: 'Act in a match', returns: Match })
  act(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: ActionRequest }) body: ActionRequest,
  ): Promise<Match> {
    return this.runAndShow(new TakeAction(context, id, body));
  }

  @Route('POST', 'matches/:id/rematch', {
    access: 'player',
    summary: 'Challenge the opponent again, or find their challenge',
    returns: Match,
  })
  rematch(@Context() context: CommandContext, @PathId() id: string): Promise<Match> {
    return this.runAndShow(new OfferRematch(context, id));
  }

  @Route('POST', 'matches/:id/clock', { access: 'arbiter', summary: 'Pause, resume or add time', returns: Match })
  changeClock(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: ClockChange }) body: ClockChange,
  ): Promise<Match> {
    return this.runAndShow(new ChangeClock(context, id, body));
  }

  @Route('POST', 'matches/:id/presence', {
    access: 'player',
    summary: 'Say, every three seconds, that one is at a timed match',
  })
  showPresence(@Context() context: CommandContext, @PathId() id: string): Promise<void> {
    return this.commands.execute(new ShowPresence(context, id));
  }

  @Route('GET', 'matches/:id/replay', { access: 'reader', summary: 'Every position of one game', returns: Replay })
  replay(
    @CurrentCaller() { actor }: Caller,
    @PathId() id: string,
    @Query({ schema: ReplayQuery }) { game }: ReplayQuery,
    @AcceptLanguage() language: Language,
  ): Promise<Replay> {
    return this.queries.execute(new GetReplay(actor, id, game, language));
  }

  @Route('GET', 'matches/:id/download', { access: 'reader', summary: 'The match as a game file' })
  async download(
    @CurrentCaller() { actor }: Caller,
    @PathId() id: string,
    @Query({ schema: DownloadQuery }) { format }: DownloadQuery,
  ): Promise<StreamableFile> {
    return textFile(await this.queries.execute(new DownloadMatch(actor, id, format)));
  }

  private async runAndShow(command: Command<MatchAt> & { readonly context: CommandContext }): Promise<Match> {
    const { id, version } = await this.commands.execute(command);
    return this.queries.execute(new GetMatch(id, command.context.actor, version));
  }
}
