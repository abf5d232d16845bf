export { AboutScreen as default } from '@scorebook/ui-screens/about/about-screen';
