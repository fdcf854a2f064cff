'use client';

import { useTheme } from 'next-themes';
import { useEffect, useState } from 'react';
import 'tugline';

export default function Page() {
  const { resolvedTheme, setTheme } = useTheme();
  const [dark, setDark] = useState();
  useEffect(() => setDark(resolvedTheme === 'dark'), [resolvedTheme]);
  return (
    <main>
      <pull-cord
        aria-label="Dark mode"
        checked={dark}
        onChange={(event) => setTheme(event.target.checked ? 'dark' : 'light')}
      />
      <output>{dark === undefined ? 'prerendered' : resolvedTheme}</output>
    </main>
  );
}
