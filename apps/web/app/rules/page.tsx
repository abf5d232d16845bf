export { RulesScreen as default } from '@scorebook/ui-play';
