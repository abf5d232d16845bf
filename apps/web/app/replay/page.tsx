export { ReplayScreen as default } from '@scorebook/ui-analysis';
