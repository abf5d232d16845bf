export { SeasonScreen as default } from '@scorebook/ui-seasons';
