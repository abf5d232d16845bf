import { Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { Congress, Congresses, CongressQuery, CongressSetUp, Created } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { DissolveCongress, SetUpCongress } from './set-up/set-up.commands';
import { CongressReader } from './views/congress-reader';

@Controller()
export class CongressController {
  constructor(
    private readonly commands: CommandBus,
    private readonly reader: CongressReader,
  ) {}

  @Route('GET /congresses')
  async list({ from }: CongressQuery): Promise<Congresses> {
    return { items: await this.reader.all(from) };
  }

  @Route('POST /congresses')
  announce(body: CongressSetUp, @Context() context: CommandContext): Promise<Created> {
    return this.commands.execute(new SetUpCongress(context, body));
  }

  @Route('GET /congresses/{id}')
  show(id: string): Promise<Congress> {
    return this.reader.read(id);
  }

  @Route('PUT /congresses/{id}')
  async change(id: string, body: CongressSetUp, @Context() context: CommandContext): Promise<Congress> {
    await this.commands.execute(new SetUpCongress(context, body, id));
    return this.reader.read(id);
  }

  @Route('DELETE /congresses/{id}')
  dissolve(id: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new DissolveCongress(context, id));
  }
}
