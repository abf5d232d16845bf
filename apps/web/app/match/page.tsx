export { MatchScreen as default } from '@scorebook/ui-play';
