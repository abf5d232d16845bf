export { VerifyScreen as default } from '@scorebook/ui-audit';
