import { expect } from './test';

/** No control of a job may lie further than this from where the last step left the focus. */
const MOST_TABS = 25;

/** Presses Tab until the control has the focus. */
export async function tabTo(page, control) {
  await expect(control).toBeEnabled();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) await page.keyboard.press('Tab');
  await expect(control).toBeFocused();
}

export async function activate(page, role, name) {
  await tabTo(page, page.getByRole(role, { name, exact: true }).first());
  await page.keyboard.press('Enter');
}

/** Runs a command of the palette. */
export async function command(page, words) {
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('dialog').getByRole('searchbox')).toBeFocused();
  await page.keyboard.type(words);
  await expect(page.getByRole('dialog').getByRole('menuitem').first()).toContainText(words);
  await page.keyboard.press('Enter');
}

/** Notes what the live regions give a screen reader. The result waits for some words, and takes them off the list. */
export async function listen(page) {
  const said = [];
  await page.exposeFunction('hear', (text) => said.push(text));
  await page.addInitScript(() => {
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (!target.closest?.('[role=log], [role=status]')) continue;
        for (const { textContent } of addedNodes) window.hear(textContent);
      }
    }).observe(document, { subtree: true, childList: true });
  });
  return async (words) => {
    await expect.poll(() => said).toContainEqual(expect.stringMatching(words));
    return said.splice(
      said.findIndex((text) => words.test(text)),
      1,
    )[0];
  };
}
