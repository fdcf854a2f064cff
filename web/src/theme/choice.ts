/** The page's dark mode, shared by every cord that has `theme`. `theme-init.ts` reads it alike. */

type Follower = (dark: boolean) => void;

const followers = new Set<Follower>();
let listeners: AbortController;
let otherLibraries: MutationObserver;
let system: MediaQueryList;
/** A choice that storage refused to take. `null` is the choice to follow the system. */
let unsaved: string | null | undefined;
/** The choice that the page shows. */
let applied: string | null;

/** Keeps the page's theme up to date, and `follower` told of it, until `unfollowTheme`. */
export function followTheme(follower: Follower): void {
  if (!followers.size) listen();
  followers.add(follower);
  refresh();
}

export function unfollowTheme(follower: Follower): void {
  if (followers.delete(follower) && !followers.size) {
    // The default reason is an error, whose stack would keep the last cord alive.
    listeners.abort(0);
    otherLibraries.disconnect();
  }
}

/** Choosing the system's own scheme goes back to following the system. */
export function chooseTheme(dark: boolean): void {
  const choice = dark === system.matches ? null : dark ? 'dark' : 'light';
  unsaved = choice;
  try {
    if (choice) localStorage.setItem('theme', choice);
    else localStorage.removeItem('theme');
    unsaved = undefined;
  } catch {
    // Storage is blocked or full, so the choice lasts as long as the page.
  }
  refresh();
}

function listen(): void {
  listeners = new AbortController();
  system = matchMedia('(prefers-color-scheme:dark)');
  const { signal } = listeners;
  system.addEventListener('change', refresh, { signal });
  // Another tab may choose, or another page while this one waits behind the back button.
  addEventListener('storage', refresh, { signal });
  addEventListener('pageshow', refresh, { signal });
  // A library in this tab that stores a choice sends no event, but it does mark <html>.
  otherLibraries = new MutationObserver(() => read() !== applied && refresh());
  otherLibraries.observe(document.documentElement, { attributes: true });
}

function read(): string | null {
  try {
    return unsaved === undefined ? localStorage.getItem('theme') : unsaved;
  } catch {
    return null;
  }
}

function refresh(): void {
  applied = read();
  const dark = applied === 'dark' || (applied !== 'light' && system.matches);
  const root = document.documentElement;
  root.dataset.theme = root.style.colorScheme = dark ? 'dark' : 'light';
  root.classList.toggle('dark', dark);
  for (const follower of followers) follower(dark);
}
