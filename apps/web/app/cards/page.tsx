export { CardsScreen as default } from '@scorebook/ui-screens/hall/cards-screen';
