export { Mailer } from './mail/mailer';
export { noticesFeature } from './notices.feature';
