/**
 * Calls `action` once every listener has heard `event`, which is when a native control acts and
 * when `defaultPrevented` is final. Call it while the event is being captured.
 */
export function afterDispatch(event: Event, action: () => void): void {
  const path = event.composedPath();
  const hear = (heard: Event): void => {
    const last = event.currentTarget === path.at(-1) || !event.bubbles || event.cancelBubble;
    if (heard === event && last) finish();
  };
  const finish = (): void => {
    clearTimeout(timer);
    for (const target of path) target.removeEventListener(event.type, hear);
    action();
  };
  for (const target of path) target.addEventListener(event.type, hear);
  // `stopImmediatePropagation` silences even these.
  const timer = setTimeout(finish);
}
