export { CardsScreen as default } from '@scorebook/ui-hall';
