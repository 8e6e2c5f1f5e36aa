/** Returns a switch that keeps the screen awake, since a sleeping phone stops both capture and uploads. */
export function createWakeLock(): (wanted: boolean) => void {
  let wanted = false;
  let held: Promise<WakeLockSentinel | undefined> | undefined;

  const renew = (): void => {
    held?.then((lock) => lock?.release());
    // A refusal (battery saver, or a hidden page) leaves nothing to do.
    held = wanted ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
  };
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', renew);

  return (now) => {
    if (now === wanted) return;
    wanted = now;
    renew();
  };
}
