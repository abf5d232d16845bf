import { Injectable } from '@nestjs/common';
import type { FideList, ListedPlayer } from '@scorebook/contracts';
import { fideRatingOf, match, type Actor, type TournamentState } from '@scorebook/domain';
import { reportNameOf, type CheckedPlayer, type ReportFacts } from '@scorebook/federation';
import { Streams, today } from '@scorebook/server-kernel';
import { ListedPlayersReader, listFor } from '@scorebook/server-rating-lists';
import { speedIn, TournamentTrf, TournamentViews, type DescribedTrf } from '@scorebook/server-tournaments';

const ARBITER_TITLES = ['IA', 'FA', 'NA'];

/** Gathers all that the checklist judges. */
@Injectable()
export class ReportReader {
  constructor(
    private readonly files: TournamentTrf,
    private readonly listed: ListedPlayersReader,
    private readonly streams: Streams,
    private readonly tournaments: TournamentViews,
  ) {}

  async read(
    viewer: Actor,
    id: string,
  ): Promise<Pick<DescribedTrf, 'stem' | 'personOf'> & { facts: ReportFacts; state: TournamentState }> {
    const { state } = await this.tournaments.read(id);
    const { trf, stem, imported, records, personOf } = await this.files.describe(viewer, state, true);
    const speed = speedIn(trf.details);
    const ids = trf.players.map(({ fideId }) => fideId?.replace(/^0+/, '') ?? '');
    const { found, list, arbiterLicensed } = await this.listed.reading(async (lists) => ({
      found: await this.listed.find(
        lists,
        ids.filter((each) => /^\d{1,11}$/.test(each)),
      ),
      list: listFor(lists, speed) ?? lists[0] ?? null,
      arbiterLicensed: lists.length > 0 ? await this.isLicensed(lists, trf.details.arbiter ?? '') : null,
    }));
    const players = trf.players.map((player, at): CheckedPlayer => {
      const record = records.get(personOf(player.id));
      return {
        ...player,
        fideId: /^\d{1,11}$/.test(ids[at] ?? '') ? ids[at] : undefined,
        erased: !record,
        ordered: !record || reportNameOf(record) !== null,
        storedId: record?.details.outsideId ?? null,
        ratingToday: record ? fideRatingOf(record.details, speed) : null,
        listed: found.get(ids[at] ?? '') ?? null,
      };
    });
    const facts: ReportFacts = {
      ...{ trf, players, list, arbiterLicensed },
      status: state.cancellation || state.status === 'discarded' ? 'cancelled' : state.status,
      standardChess: state.kind === 'chess' && state.variant === 'standard',
      longMatches: state.lengths.some((length) => length > 1),
      unrated: state.unrated ?? false,
      playedForfeits: await this.playedForfeits(state),
      setUpOn: imported ? null : state.createdAt.slice(0, 10),
      today: today(),
    };
    return { facts, state, stem, personOf };
  }

  /** By an id after the name, as in "IA Anna Berg (1700001)", or else by the name. */
  private async isLicensed(lists: readonly FideList[], arbiter: string): Promise<boolean> {
    const id = /[1-9]\d{4,10}/.exec(arbiter)?.[0];
    const ids = id ? [id] : await this.listed.namesakesOf(lists, arbiter.replace(/\b[IFN]A\b/g, ''));
    const isArbiter = ({ otherTitles }: ListedPlayer): boolean =>
      otherTitles.some((title) => ARBITER_TITLES.includes(title));
    return [...(await this.listed.find(lists, ids)).values()].some(isArbiter);
  }

  private async playedForfeits({ fixtures }: TournamentState): Promise<ReportFacts['playedForfeits']> {
    const found: { round: number; players: readonly string[] }[] = [];
    for (const { round, results, match: id } of fixtures) {
      if (id === null || (results.at(-1)?.type ?? 'played') === 'played') continue;
      const state = await this.streams.stateOf(match, id);
      if (state?.game.movers?.(state.play) === 2) found.push({ round, players: state.players });
    }
    return found;
  }
}
