export { WallScreen as default } from '@scorebook/ui-wall';
