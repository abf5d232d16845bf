export { SeasonsScreen as default } from '@scorebook/ui-screens/seasons/seasons-screen';
