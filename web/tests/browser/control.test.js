import assert from 'node:assert/strict';
import { test } from 'node:test';
import { By, Key } from 'selenium-webdriver';
import { BROWSER, CHROMIUM_ONLY } from '../harness/browser.js';
import { ELEMENT, glide, usePage } from '../harness/page.js';

const page = usePage();
const find = (css) => page.driver.findElement(By.css(css));
const formData = () => page.run(() => [...new FormData($('form'))].join(' '));

test('click() and pull() each switch it once, and setting checked fires nothing', async () => {
  await page.openCord();
  const states = await page.run(() =>
    [() => $().click(), () => $().pull(), () => ($().checked = true)].map((act) => {
      act();
      return [$().checked, $().matches(':state(checked)'), seen.events.splice(0).join()];
    }),
  );
  assert.deepEqual(states, [
    [true, true, 'input,change'],
    [false, false, 'input,change'],
    [true, true, ''],
  ]);
});

test('a click can be prevented, and one that is only stopped still switches it', async () => {
  await page.openCord();
  const states = await page.run(() =>
    ['preventDefault', 'stopPropagation'].map((method) => {
      document.body.addEventListener('click', (event) => event[method](), { once: true });
      $().click();
      return [$().checked, seen.events.length];
    }),
  );
  assert.deepEqual(states, [
    [false, 0],
    [true, 2],
  ]);
});

test('Space and Enter switch it with a tug, and do not scroll', async () => {
  await page.openCord('', '<div style="height:3000px"></div>');
  await page.driver.actions().sendKeys(Key.TAB, Key.SPACE).perform();
  assert.ok(await page.run(() => $().checked && seen.frames > 0));
  await page.driver.actions().sendKeys(Key.ENTER).perform();
  assert.deepEqual(await page.run(() => [$().checked, seen.events.length, scrollY]), [false, 4, 0]);
});

test('a held key switches it once', CHROMIUM_ONLY, async () => {
  await page.openCord();
  await page.run(() => $().focus());
  for (const autoRepeat of [false, true, true, true]) {
    await page.cdp('Input.dispatchKeyEvent', { type: 'keyDown', key: ' ', text: ' ', autoRepeat });
  }
  await page.cdp('Input.dispatchKeyEvent', { type: 'keyUp', key: ' ' });
  assert.equal(await page.switchings(), 1);
});

test('it is a switch with a stable name', async () => {
  await page.open(`<pull-cord id="a" theme></pull-cord><pull-cord id="b" aria-label="Fan"></pull-cord>
    <pull-cord id="c" theme></pull-cord><label for="c">Night</label>`);
  const describe = async (id) =>
    `${await find(id).getAriaRole()} ${await find(id).getAccessibleName()}`;
  for (let pulls = 0; pulls < 2; pulls++) {
    const found = [await describe('#a'), await describe('#b'), await describe('#c')];
    assert.deepEqual(found, ['switch Dark mode', 'switch Fan', 'switch Night']);
    await page.run(() => $().pull());
  }
});

test('its label switches it once, and so does a pull inside one', async () => {
  await page.open('<label><b>Lamp</b> <pull-cord style="margin-left:200px"></pull-cord></label>');
  await find('b').click();
  assert.equal(await page.switchings(), 1);
  await page.untilStill();
  await page.pull();
  await page.untilStill();
  await page.mouse(await page.pendant(), 'down', 'up');
  assert.equal(await page.switchings(), 3);
});

test('it is submitted, validated and reset as a checkbox is', async () => {
  await page.open(`<form><pull-cord name="a" checked></pull-cord>
    <pull-cord id="b" name="b" value="yes" required></pull-cord></form>`);
  const isValid = () => page.run(() => $('form').checkValidity());
  assert.deepEqual([await formData(), await isValid()], ['a,on', false]);
  await page.run(() => [$(), $('#b')].map((cord) => cord.pull()));
  assert.deepEqual([await formData(), await isValid()], ['b,yes', true]);
  await page.run(
    () => $('#b').toggleAttribute('checked', true) && $('#b').removeAttribute('checked'),
  );
  assert.equal(await formData(), 'b,yes');
  await page.run(() => $('form').reset());
  assert.equal(await formData(), 'a,on');
});

test('it keeps its state when the user comes back to the page', async () => {
  // The listener keeps the page out of the back-forward cache, so that it must be restored.
  const body = '<form><pull-cord name="a"></pull-cord></form><script>onunload = () => {}</script>';
  await page.open(body);
  await page.pull();
  await page.open('elsewhere');
  await page.driver.navigate().back();
  await page.until(() => $()?.checked);
});

test('in a disabled fieldset it ignores everything and is not submitted', async () => {
  await page.open(
    '<form><fieldset disabled><pull-cord name="a" checked></pull-cord></fieldset></form>',
  );
  await page.pull();
  await page.run(() => [$().click(), $().pull(), $().focus()]);
  assert.equal(await page.run(() => document.activeElement === $()), false);
  assert.deepEqual([await page.switchings(), await formData()], [0, '']);
  await page.run(() => ($('fieldset').disabled = false));
  await page.pull();
  assert.equal(await page.switchings(), 1);
});

test('properties that were set before it was defined take effect', async () => {
  const early = "<script>Object.assign($(), { checked: true, length: 90, name: 'a' })</script>";
  await page.open(`<form><pull-cord></pull-cord></form>${early}${ELEMENT}`, { head: '' });
  const [anchor, ...rest] = await page.points();
  assert.deepEqual([await formData(), rest.at(-1).y - anchor.y], ['a,on', 90]);
});

test('a listener may remove or change it in mid-pull', async () => {
  for (const reaction of ['this.remove()', 'this.length = 200', 'this.disabled = true']) {
    await page.openCord(`onchange="${reaction}"`);
    await page.pull();
    assert.deepEqual(await page.run(() => [seen.errors, seen.events[0]]), [[], 'input']);
  }
});

for (const [what, markup] of [
  ['its own pendant', ''],
  ['a slotted one', '<b slot="pendant" style="width:30px;height:30px"></b>'],
]) {
  test(`with ${what}, capture listeners hear no click for a pull and one for a tap`, async () => {
    const listen = (target) =>
      `<script>${target}.addEventListener('click', () => seen.events.push('click'), true)</script>`;
    // In WebKit, only a listener on the window that comes first can hear a slotted pendant's own.
    const early = markup && BROWSER === 'webkit' ? 'document' : 'window';
    await page.open(`<pull-cord style="margin:60px 378px">${markup}</pull-cord>`, {
      head: listen(early) + ELEMENT,
    });
    const heard = () => page.run(() => seen.events.splice(0).join());
    for (const from of [await page.pendant(), (await page.points())[10]]) {
      await page.mouse(from, 'down', ...glide(from, 0, 45), 'up', { x: 5, y: 5 });
      await page.untilStill();
      assert.equal(await heard(), 'input,change');
    }
    await page.mouse(await page.pendant(), 'down', 'up');
    await page.untilStill();
    assert.equal(await heard(), 'click,input,change');
    if (BROWSER !== 'chromium') return;
    await page.touch(await page.pendant(), [], 100);
    assert.equal(await heard(), 'click,input,change');
  });
}

test('a theme cord has one name, which is the page’s whenever the page gives one', async () => {
  await page.openCord('theme id="cord"');
  const label = '<label for="cord">Night</label>';
  for (const [change, name] of [
    [`document.body.insertAdjacentHTML('beforeend', '${label}')`, 'Night'],
    ["$('label').remove()", 'Dark mode'],
    ["$().title = 'Lights'", 'Lights'],
    ["$().removeAttribute('title')", 'Dark mode'],
    ["$().ariaLabel = 'Theme'", 'Theme'],
  ]) {
    await page.run(`() => { ${change} }`);
    // Firefox brings its accessibility tree up to date a frame or two later.
    const isNamed = async () => (await find('pull-cord').getAccessibleName()) === name;
    await page.driver.wait(isNamed, 20_000, `waited for the name ${name}`);
    if (BROWSER !== 'chromium') continue;
    const { nodes } = await page.cdp('Accessibility.getFullAXTree');
    const defaults = nodes.filter((node) => node.name?.value === 'Dark mode');
    assert.equal(defaults.length, name === 'Dark mode' ? 1 : 0);
  }
});

test('it is back in the tab order before the next paint when a morph strips it', async () => {
  await page.openCord();
  const tabIndex = await page.run(async () => {
    requestAnimationFrame(() => {
      while ($().attributes.length) $().removeAttribute($().attributes[0].name);
    });
    await nextFrame();
    return $().tabIndex;
  });
  await page.driver.actions().sendKeys(Key.TAB, Key.SPACE).perform();
  assert.deepEqual([tabIndex, await page.switchings()], [0, 1]);
});

test('each cord keeps its own state after a Back that reloads, however it was made', async () => {
  const more = `<script type="module">import '/dist/pull-cord.js'; onunload = () => {};
    document.body.prepend(document.createElement('pull-cord'));
    document.body.append(document.createElement('pull-cord'));</script>`;
  const states = () => [...document.querySelectorAll('pull-cord')].map((cord) => +cord.checked);
  // Only Chromium restores a control that a script made, native or not.
  for (const place of BROWSER === 'chromium' ? [0, 1, 2, 3] : [1, 2]) {
    await page.open('<pull-cord></pull-cord><pull-cord></pull-cord>', { head: more });
    await page.run((i) => document.querySelectorAll('pull-cord')[i].pull(), place);
    const before = await page.run(states);
    await page.open('elsewhere');
    await page.driver.navigate().back();
    await page.until(() => document.querySelector('pull-cord:state(checked)'));
    assert.deepEqual(await page.run(states), before);
  }
});
