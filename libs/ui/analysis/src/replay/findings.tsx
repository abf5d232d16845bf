import type { Finding, Match } from '@scorebook/contracts';
import { Notice } from '@scorebook/ui-kit';
import { FindingList } from '@scorebook/ui-records';
import type { ReactNode } from 'react';

/** A score sheet has no lines to point at, and its findings name their move themselves. */
export function Findings({ match, findings }: { match: Match; findings: readonly Finding[] }): ReactNode {
  if (!match.sheet) return <FindingList findings={findings} />;
  return findings.map(({ line, message }) => (
    <Notice key={line} tone="warning">
      {message}
    </Notice>
  ));
}
