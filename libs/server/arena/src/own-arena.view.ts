import { Injectable } from '@nestjs/common';
import type { OwnArena, Topic } from '@scorebook/contracts';
import { entrantOf, tournament } from '@scorebook/domain';
import { arena } from '@scorebook/formats-arena';
import { Streams } from '@scorebook/server-kernel';
import type { LiveView } from '@scorebook/server-live';
import { currentStandings, TournamentParts } from '@scorebook/server-tournaments';
import { arenaTable } from './arena-table';

type Own = Omit<OwnArena, 'position'>;

const NO_ARENA: Own = { endsAt: null, lastPairingAt: null, over: true, count: 0, row: null };

/** A player's own row, with the game that they have to go to. */
@Injectable()
export class OwnArenaView implements LiveView<Own> {
  readonly kind = 'arena';
  readonly personal = true;

  constructor(
    private readonly parts: TournamentParts,
    private readonly streams: Streams,
  ) {}

  follows(id: string | undefined): Topic[] {
    return [`tournament:${id}`];
  }

  async read(id = ''): Promise<(viewer: string) => Own> {
    const found = await this.streams.stateOf(tournament, id);
    if (found?.format !== arena.id || found.status === 'discarded') return () => NO_ARENA;
    const { state, entrants } = await this.parts.read(id);
    const { endsAt, lastPairingAt, over, count, rows } = arenaTable(state, currentStandings(state), entrants.entrants);
    const byPlayer = new Map(rows.map((row) => [row.player, row]));
    return (viewer) => ({ endsAt, lastPairingAt, over, count, row: byPlayer.get(entrantOf(state, viewer)) ?? null });
  }
}
