import { SEASON_POINT, type SeasonRules } from '@scorebook/competition';

/** The API speaks in points, and the domain in whole hundredths. */
export function inPoints(hundredths: number): number {
  return hundredths / SEASON_POINT;
}

export function inHundredths(points: number): number {
  return Math.round(points * SEASON_POINT);
}

export function convertedRules(rules: SeasonRules, convert: (value: number) => number): SeasonRules {
  return { ...rules, points: rules.points.map(convert), otherPoints: convert(rules.otherPoints) };
}

export function totalInPoints<Line extends { readonly total: number }>(line: Line): Line {
  return { ...line, total: inPoints(line.total) };
}
