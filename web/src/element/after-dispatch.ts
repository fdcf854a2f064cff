/**
 * Calls `action` once every listener has heard `event`, which is when a native control acts and
 * when `defaultPrevented` is final. Call it while the event is being captured.
 */
export function afterDispatch(event: Event, action: () => void): void {
  const listeners = new AbortController();
  const { signal } = listeners;
  const finish = (): void => {
    if (signal.aborted) return;
    listeners.abort();
    action();
  };
  const path = event.composedPath();
  for (const target of path) {
    const last = target === path.at(-1) || !event.bubbles;
    target.addEventListener(
      event.type,
      (heard) => heard === event && (last || event.cancelBubble) && finish(),
      { signal },
    );
  }
  // `stopImmediatePropagation` silences even these.
  setTimeout(finish);
}
