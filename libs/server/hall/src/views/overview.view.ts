import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { MatchSummary, Overview, Topic } from '@scorebook/contracts';
import type { LiveView } from '@scorebook/server-live';
import { GetClubTable } from '@scorebook/server-ratings';
import { ListMatches } from '@scorebook/server-records';
import { ListTournaments } from '@scorebook/server-tournaments';

const SHOWN = { matches: 5, leaders: 8 };
const CONSIDERED = { matches: 100, tournaments: 2000 };
const LIVELY_MS = 15 * 60_000;

type Shown = Omit<Overview, 'position'>;

/** Not simply those with the latest moves, since in a busy hall the list would be another one at each reading. */
function worthWatching(inPlay: readonly MatchSummary[]): MatchSummary[] {
  const idle = ({ updatedAt }: MatchSummary): boolean => Date.now() - Date.parse(updatedAt) > LIVELY_MS;
  // Practice on one device is often left unfinished, and is nothing to watch.
  const open = inPlay.filter(({ oneDevice }) => !oneDevice);
  const lively = open.filter((match) => !idle(match)).sort((a, b) => a.id.localeCompare(b.id));
  return [...lively, ...open.filter(idle)].slice(0, SHOWN.matches);
}

/** The part of the home page that is the same for everybody. */
@Injectable()
export class OverviewView implements LiveView<Shown> {
  readonly kind = 'overview';
  readonly personal = false;

  constructor(private readonly queries: QueryBus) {}

  follows(): Topic[] {
    return ['match', 'tournament'];
  }

  async read(): Promise<() => Shown> {
    const [tournaments, inPlay, results, table] = await Promise.all([
      this.queries.execute(new ListTournaments({ limit: CONSIDERED.tournaments })),
      this.queries.execute(new ListMatches({ phase: 'play', practice: 'without', limit: CONSIDERED.matches })),
      this.queries.execute(new ListMatches({ status: 'finished', practice: 'without', limit: SHOWN.matches })),
      this.queries.execute(new GetClubTable()),
    ]);
    const quiet = [tournaments, inPlay, results].every(({ items }) => items.length === 0);
    const shown: Shown = {
      blank: quiet && (await this.queries.execute(new ListMatches({ limit: 1 }))).items.length === 0,
      tournaments: tournaments.items
        .filter(({ status }) => status === 'running')
        .sort((a, b) => b.createdAt.localeCompare(a.createdAt)),
      playing: worthWatching(inPlay.items).map(({ toAct: _, updatedAt: __, ...match }) => match),
      results: results.items,
      leaders: table.rows.slice(0, SHOWN.leaders),
    };
    return () => shown;
  }
}
