import type { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { Controller } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { AddressChoice, HallAddress } from '@scorebook/contracts';
import { ClubConfig, Context, Route, Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { hallAddresses } from './addresses';
import { hallRefusal } from './refusals';

const CHOSEN = 'hall:address';

@Controller()
export class AddressController {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly config: ClubConfig,
    private readonly http: HttpAdapterHost,
    private readonly texts: Texts,
  ) {}

  @Route('GET /hall/address')
  async show(): Promise<HallAddress> {
    const [choices, chosen] = [this.choices(), await this.texts.get<string>(CHOSEN)];
    return { choices, chosen: this.config.publicUrl ?? choices.find((each) => each === chosen) ?? null };
  }

  @Route('PUT /hall/address')
  choose({ address }: AddressChoice, @Context() context: CommandContext): Promise<void> {
    return this.units.run(context, CHOSEN, (unit) => {
      if (!this.choices().includes(address)) throw hallRefusal('not-a-hall-address');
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
