import type { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { Body, Controller } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { AddressChoice, HallAddress } from '@scorebook/contracts';
import { hallAddresses, refuseInHall } from '@scorebook/domain';
import { RefusalError } from '@scorebook/games-core';
import { ClubConfig, Context, Route, Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';

const CHOSEN = 'hall:address';

@Controller('hall/address')
export class AddressController {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly config: ClubConfig,
    private readonly http: HttpAdapterHost,
    private readonly texts: Texts,
  ) {}

  @Route('GET', '', { access: 'reader', summary: 'Where phones in the hall open the club', returns: HallAddress })
  async show(): Promise<HallAddress> {
    const [choices, chosen] = [this.choices(), await this.texts.get<string>(CHOSEN)];
    return { choices, chosen: this.config.publicUrl ?? choices.find((each) => each === chosen) ?? null };
  }

  @Route('PUT', '', { access: 'arbiter', summary: 'Choose the address that the hall is shown' })
  choose(
    @Context() context: CommandContext,
    @Body({ schema: AddressChoice }) { address }: AddressChoice,
  ): Promise<void> {
    return this.units.run(context, CHOSEN, (unit) => {
      if (!this.choices().includes(address)) throw new RefusalError(refuseInHall('not-a-hall-address').refusal);
      this.texts.put(unit, CHOSEN, address);
    });
  }

  /** Looked up each time, since a laptop may join the hall's network after the club has started. */
  private choices(): string[] {
    if (this.config.publicUrl) return [this.config.publicUrl];
    const bound = (this.http.httpAdapter.getHttpServer() as Server).address();
    return bound && typeof bound === 'object' ? hallAddresses(bound.address, bound.port, networkInterfaces()) : [];
  }
}
