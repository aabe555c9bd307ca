/** Lets Tab go on from the top of the screen's own content, past the header. */
export function focusContent(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** For when the focused control may have gone. Tab would then go on from wherever that stood. */
export function recoverFocus(): void {
  if (document.activeElement === document.body) focusContent();
}
