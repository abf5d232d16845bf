import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { writeTrf, type TrfTournament } from '@scorebook/competition';
import type { RatingReport } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { checklistOf, performancesIn } from '@scorebook/federation';
import type { Wording } from '@scorebook/messages';
import type { GameFile } from '@scorebook/server-play';
import { speedIn } from '@scorebook/server-tournaments';
import { reportRefusal } from './refusals';
import { ReportReader } from './report-reader';

const DRAFT_REMARK = 'DRAFT: not ready for rating';

export class ShowReport extends Query<RatingReport> {
  constructor(
    readonly viewer: Actor,
    readonly id: string,
    readonly wording: Wording,
  ) {
    super();
  }
}

@QueryHandler(ShowReport)
export class ShowReportHandler implements IQueryHandler<ShowReport> {
  constructor(private readonly reader: ReportReader) {}

  async execute({ viewer, id, wording }: ShowReport): Promise<RatingReport> {
    const { facts, state, personOf } = await this.reader.read(viewer, id);
    const { trf, players, today } = facts;
    const [speed, findings] = [speedIn(trf.details), checklistOf(facts)];
    const performances = performancesIn(trf.table, players, {
      speed,
      year: Number((trf.details.startDate ?? today).slice(0, 4)),
    });
    return {
      name: trf.details.name ?? '',
      congress: state.section?.congress ?? null,
      started: state.status !== 'draft',
      speed,
      ready: findings.every(({ severity }) => severity !== 'stop'),
      findings: findings.map((finding) => {
        const [{ severity, mend, player }, { code, params, message }] = [finding, wording.word(finding)];
        return { severity, code, mend, player: player && personOf(player), params, message };
      }),
      players: players.flatMap(
        ({ id: player, name, title = null, federation = null, fideId = null, fideRating = null }, at) => {
          const performance = performances.get(player);
          return performance
            ? {
                id: personOf(player),
                startNumber: at + 1,
                name,
                title,
                federation,
                fideId,
                rating: fideRating,
                ...performance,
              }
            : [];
        },
      ),
    };
  }
}

export class DownloadReport extends Query<GameFile> {
  constructor(
    readonly viewer: Actor,
    readonly id: string,
    readonly draft: boolean,
  ) {
    super();
  }
}

/** The officer gets the tournament's own ratings only where a tie-break goes by them. */
function forOfficer(trf: TrfTournament, draft: boolean): TrfTournament {
  const fide = new Map(trf.players.map(({ id, fideRating }) => [id, fideRating ?? null]));
  const byRatings = trf.tiebreaks.some((code) => /^(ARO|TPR)/.test(code));
  const players = trf.table.players.map((entrant) =>
    byRatings ? entrant : { ...entrant, rating: fide.get(entrant.id) ?? null },
  );
  return {
    ...trf,
    table: { ...trf.table, players },
    remarks: [...(draft ? [DRAFT_REMARK] : []), ...(trf.remarks ?? [])],
  };
}

@QueryHandler(DownloadReport)
export class DownloadReportHandler implements IQueryHandler<DownloadReport> {
  constructor(private readonly reader: ReportReader) {}

  async execute({ viewer, id, draft }: DownloadReport): Promise<GameFile> {
    const { facts, stem } = await this.reader.read(viewer, id);
    const stops = checklistOf(facts).filter(({ severity }) => severity === 'stop');
    if (stops[0] && !draft) throw reportRefusal('report-not-ready', { count: stops.length, first: stops[0] });
    return {
      filename: `${stem}-${draft ? 'draft' : 'report'}.trf`,
      text: writeTrf(forOfficer(facts.trf, draft), 'trf2026'),
    };
  }
}
