export { SeasonScreen as default } from '@scorebook/ui-screens/seasons/season-screen';
