'use client';

export { CrashScreen as default } from '@scorebook/ui-page';
