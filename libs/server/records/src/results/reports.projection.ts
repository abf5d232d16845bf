import { idOf, type HandResult } from '@scorebook/domain';
import type { Projection } from '@scorebook/event-store';
import { ResultReportEntity } from './result-report.entity';

export const REPORTS = 'result-reports';

export const reportsProjection: Projection = {
  name: REPORTS,
  version: 1,
  tables: ['result_reports'],
  async apply(events, tx) {
    for (const { type, stream, position, data } of events) {
      if (type === 'match.result-reported') {
        const [firstPlayer, secondPlayer] = (data as HandResult).players;
        await tx.repository(ResultReportEntity).insert({ id: idOf(stream), position, firstPlayer, secondPlayer });
      } else if (type === 'match.report-confirmed' || type === 'match.report-closed') {
        await tx.repository(ResultReportEntity).delete({ id: idOf(stream) });
      }
    }
  },
};
