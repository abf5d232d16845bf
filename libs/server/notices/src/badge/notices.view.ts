import { Injectable } from '@nestjs/common';
import type { OwnNotices, Topic } from '@scorebook/contracts';
import type { LiveView } from '@scorebook/server-live';
import { AgendaReader } from '../agenda/agenda-reader';
import { NameReader } from '../agenda/name-reader';
import { waitingIn } from './waiting';

type Notices = Omit<OwnNotices, 'position'>;

/** Every page of a member shows it, so it follows nothing but their own games. */
@Injectable()
export class NoticesView implements LiveView<Notices> {
  readonly kind = 'notices';
  readonly personal = true;
  readonly sentWhole = true;

  constructor(
    private readonly agendas: AgendaReader,
    private readonly names: NameReader,
  ) {}

  follows(_id: string | undefined, viewer: string): Topic[] {
    return [`player:${viewer}`, `seat:${viewer}`, `slow-turn:${viewer}`];
  }

  async read(_id: string | undefined, viewers: readonly string[]): Promise<(viewer: string) => Notices> {
    const agendaOf = await this.agendas.read(viewers);
    const waiting = new Map(viewers.map((viewer) => [viewer, waitingIn(agendaOf(viewer))]));
    const names = await this.names.read([...waiting.values()].flat());
    return (viewer) => ({
      items: (waiting.get(viewer) ?? []).map(({ opponents, tournament: id, ...rest }) => ({
        ...rest,
        opponents: opponents.map(names.person),
        tournament: id === null ? null : { id, name: names.tournament(id) },
      })),
    });
  }
}
