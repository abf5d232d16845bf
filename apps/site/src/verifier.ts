import { startVerifier } from '@scorebook/ui-audit/verifier';

const place = document.getElementById('verifier');
if (place) startVerifier(place, place.dataset.licences ?? '');
