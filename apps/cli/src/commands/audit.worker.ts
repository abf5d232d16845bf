import { findGame } from '@scorebook/games';
import type { SectionAnswer, SectionJob } from './audit-pool';
import { audited, type AuditedMatch } from './audited-match';

export default function readSection({ kind, formatId, options, section }: SectionJob): SectionAnswer {
  const sections = findGame(kind)?.formats.find(({ id }) => id === formatId)?.sections;
  const matches: AuditedMatch[] = [];
  return sections?.read(section, options, (match) => matches.push(audited(kind, match))) ? matches : null;
}
