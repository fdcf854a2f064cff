import axe from 'axe-core';

/** What axe finds on the open page, in the light theme and in the dark one. */
export async function violations(page) {
  await page.driver.executeScript(axe.source);
  return page.run(async () => {
    const [found, root] = [[], document.documentElement];
    const still = document.head.appendChild(document.createElement('style'));
    still.textContent = '* { transition: none !important }';
    for (const theme of ['dark', 'light']) {
      localStorage.theme = theme;
      dispatchEvent(new StorageEvent('storage'));
      if (root.dataset.theme !== theme) found.push(`it is not ${theme}`);
      const run = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
      found.push(...run.violations.map(({ id, nodes }) => `${theme}, ${id}: ${nodes[0].html}`));
    }
    localStorage.clear();
    return found;
  });
}
