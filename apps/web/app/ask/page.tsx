export { AskScreen as default } from '@scorebook/ui-screens/hall/ask-screen';
