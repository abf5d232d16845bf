import { App } from '@scorebook/ui-app';
import { THEME_SCRIPT } from '@scorebook/ui-page';
import type { ReactNode } from 'react';

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The theme script sets an attribute here before React takes over.
    <html lang="en" suppressHydrationWarning>
      <head>
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>
        <App>{children}</App>
      </body>
    </html>
  );
}
