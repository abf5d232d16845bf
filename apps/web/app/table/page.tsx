export { TableScreen as default } from '@scorebook/ui-ratings';
