export { AuditScreen as default } from '@scorebook/ui-audit';
