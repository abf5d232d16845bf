export { MailServerScreen as default } from '@scorebook/ui-notices';
