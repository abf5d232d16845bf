import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { OwnTables, Topic, Tournament } from '@scorebook/contracts';
import type { LiveView } from '@scorebook/server-live';
import { GetTournament } from '@scorebook/server-tournaments';
import { ownParts } from './own-part';
import { OwnTournamentFinder, ownTournaments } from './own-tournament-finder';

type Tables = Omit<OwnTables, 'position'>;

/** A player's own part of one tournament, or of all that concern them. */
@Injectable()
export class OwnTablesView implements LiveView<Tables> {
  readonly kind = 'tables';
  readonly personal = true;

  constructor(
    private readonly finder: OwnTournamentFinder,
    private readonly queries: QueryBus,
  ) {}

  follows(id: string | undefined, viewer: string): Topic[] {
    return [`seat:${viewer}`, id ? `seats:${id}` : 'seats'];
  }

  async read(id: string | undefined, viewers: readonly string[]): Promise<(viewer: string) => Tables> {
    const shown = await this.tournamentsOf(id, viewers);
    const parts = new Map<string, (player: string) => Tournament>();
    for (const each of new Set([...shown.values()].flat()))
      parts.set(each, ownParts(await this.queries.execute(new GetTournament(each))));
    return (viewer) => ({ items: (shown.get(viewer) ?? []).flatMap((each) => parts.get(each)?.(viewer) ?? []) });
  }

  private async tournamentsOf(id: string | undefined, viewers: readonly string[]): Promise<Map<string, string[]>> {
    if (id) return new Map((await this.finder.find(id)) ? viewers.map((viewer) => [viewer, [id]]) : []);
    const current = await this.finder.current();
    return new Map(viewers.map((viewer) => [viewer, ownTournaments(current, viewer)]));
  }
}
