export { HomeScreen as default } from '@scorebook/ui-screens/home/home-screen';
