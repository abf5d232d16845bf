import { startReplay } from '@scorebook/ui-site/replay';

void startReplay();
