export { FederationScreen as default } from '@scorebook/ui-federation';
