export { NoticesScreen as default } from '@scorebook/ui-notices';
