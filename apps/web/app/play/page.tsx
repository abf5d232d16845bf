export { PlayScreen as default } from '@scorebook/ui-play';
