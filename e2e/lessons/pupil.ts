import { expect } from '@playwright/test';

/** What the entries in this folder can do on a lesson's page, besides using `page` itself. */
export function pupilAt(page) {
  return {
    page,
    cell: (name) => page.getByRole('gridcell', { name }),

    /** Replaces the code in the exercise's editor. */
    async write(language, code) {
      const tab = page.getByRole('button', { name: language });
      await tab.click();
      await expect(tab).toHaveAttribute('aria-pressed', 'true');
      const editor = page.getByRole('textbox', { name: 'Code' });
      await editor.press('Control+a');
      await editor.evaluate((element, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        element.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      }, code);
    },
  };
}
