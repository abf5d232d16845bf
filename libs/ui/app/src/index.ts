export { HomeScreen } from './home/home-screen';
export { App } from './shell/app';
