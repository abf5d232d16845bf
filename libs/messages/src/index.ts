export { languageAmong, LANGUAGES, type Language } from './languages';
export { catalogue, type Message, type MessageLoader, type MessageMaker, type MessageParams } from './message';
export { Wording, type Worded } from './wording';
