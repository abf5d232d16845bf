export { SeasonsScreen as default } from '@scorebook/ui-seasons';
