'use client';

export { CrashScreen as default } from '@scorebook/ui-screens/shell/crash-screen';
