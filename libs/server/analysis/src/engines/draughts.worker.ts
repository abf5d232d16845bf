import { searchDraughts, type SearchReport, type SearchRequest } from '@scorebook/draughts-engine';
import type { Result } from '@scorebook/games-core';

export default function search(request: SearchRequest): Result<SearchReport> {
  return searchDraughts(request, performance);
}
