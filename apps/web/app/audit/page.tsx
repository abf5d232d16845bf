export { AuditScreen as default } from '@scorebook/ui-screens/audit/audit-screen';
