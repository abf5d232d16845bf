export { ClubScreen as default } from '@scorebook/ui-operations';
