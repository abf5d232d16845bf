export { auditFeature } from './audit.feature';
export { unpublishedDraftsInLog } from './proofs/unpublished-drafts';
export { RuleOnMatch } from './trail/rule-on-match.command';
export { declareRestore } from './proofs/restores';
