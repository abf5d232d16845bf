export { ClubScreen as default } from '@scorebook/ui-screens/club/club-screen';
