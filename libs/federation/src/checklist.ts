import { checkEvent } from './check-event';
import { checkGames } from './check-games';
import { checkPlayers } from './check-players';
import type { ReportFacts, ReportFinding } from './facts';

/** Whatever stops the report, and then whatever weakens it. Findings of one kind stand together. */
export function checklistOf(facts: ReportFacts): ReportFinding[] {
  const findings = [...checkEvent(facts), ...checkGames(facts), ...checkPlayers(facts)];
  const kinds = [...new Set(findings.map(({ code }) => code))];
  const placeOf = ({ severity, code }: ReportFinding): number =>
    (severity === 'stop' ? 0 : kinds.length) + kinds.indexOf(code);
  return findings.sort((first, second) => placeOf(first) - placeOf(second));
}
