import { idOf, type HandResult } from '@scorebook/domain';
import type { Projection } from '@scorebook/event-store';

export const REPORTS = 'result-reports';

/** Which matches are reports that await confirmation. What each says is read from its stream. */
export const reportsProjection: Projection = {
  name: REPORTS,
  version: 1,
  tables: ['result_reports'],
  async apply(events, tx) {
    for (const { type, stream, position, data } of events) {
      if (type === 'match.result-reported')
        await tx.query(`INSERT INTO result_reports VALUES ($1, $2, $3, $4)`, [
          idOf(stream),
          position,
          ...(data as HandResult).players,
        ]);
      else if (type === 'match.report-confirmed' || type === 'match.report-closed')
        await tx.query(`DELETE FROM result_reports WHERE id = $1`, [idOf(stream)]);
    }
  },
};
