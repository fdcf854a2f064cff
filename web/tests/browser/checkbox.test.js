/** The elements beside a real checkbox. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { By, Key } from 'selenium-webdriver';
import { ELEMENT, sleep, usePage } from '../harness/page.js';
import { ROOT } from '../harness/server.js';

const page = usePage();
const BOTH = `${ELEMENT}<script type="module" src="/dist/pull-lamp.js"></script>`;

/** What `<input>` has for its other types. */
const NOT_FOR_A_CHECKBOX =
  `accept align alpha alt autocomplete capture colorSpace dirName files formAction
  formEnctype formMethod formNoValidate formTarget height incremental list max maxLength min minLength
  multiple pattern placeholder popoverTargetAction popoverTargetElement readOnly select
  selectionDirection selectionEnd selectionStart setRangeText setSelectionRange showPicker size src step
  stepDown stepUp textLength useMap valueAsDate valueAsNumber webkitdirectory webkitEntries width
  mozIsTextField createValueRange constructor`.split(/\s+/);

/** What docs/element.md states that it lacks. */
const LACKS = ['indeterminate', 'defaultValue', ':checked', ':default', ':required', ':optional'];

/** Runs in the page. Gives what differs from a native checkbox after each of many changes. */
function compare(tag, ignored) {
  const members = Object.getOwnPropertyNames(HTMLInputElement.prototype)
    .concat('autofocus', 'tabIndex', ':checked', ':default', ':required', ':optional')
    .concat(':valid:enabled', ':invalid', ':enabled', ':disabled')
    .filter((name) => !ignored.includes(name));
  const changes = [
    () => {},
    (it) => (it.required = true),
    (it) => it.click(),
    (it) => (it.name = 'lamp'),
    (it) => (it.value = 'lit'),
    (it) => it.setCustomValidity('Not now'),
    (it) => (it.disabled = true),
    (it) => it.click(),
    (it) => (it.disabled = false),
    (it) => it.form.reset(),
    (it) => (it.closest('fieldset').disabled = true),
    (it) => (it.closest('fieldset').disabled = false),
    (it) => it.setCustomValidity(''),
    (it) => (it.defaultChecked = true),
    (it) => (it.checked = false),
    (it) => it.replaceWith(it.cloneNode()),
    (it) => it.removeAttribute('checked'),
    (it) => (it.checked = true),
    (it) => it.replaceWith(it.cloneNode(true)),
    (it) => it.toggleAttribute('checked') && it.toggleAttribute('checked'),
    (it) => it.form.reset(),
    (it) => it.replaceWith(document.importNode(it)),
    (it) => (it.defaultChecked = true),
    (it) => (it.indeterminate = it.autofocus = true),
    (it) => it.setAttribute('form', 'none'),
    (it) => (it.required = false),
  ];
  const read = (it, name) => {
    if (name.startsWith(':')) return it.matches(name);
    if (name === 'setCustomValidity') return typeof it[name];
    const value = typeof it[name] === 'function' ? it[name]() : it[name];
    if (name === 'validity') return Object.keys(ValidityState.prototype).map((key) => value[key]);
    return name === 'labels' ? value.length : (value?.localName ?? value);
  };
  const [native, ours] = ['input type="checkbox"', tag].map((start) => {
    document.body.innerHTML = `<form><fieldset><label>Lamp<${start} id="it"></${tag}></label></fieldset></form>`;
    const heard = [];
    for (const type of ['click', 'input', 'change', 'invalid']) {
      $('form').addEventListener(
        type,
        (event) => heard.push(type, event.bubbles, event.cancelable),
        true,
      );
    }
    return changes.map((change) => {
      change($('#it'));
      const found = Object.fromEntries(members.map((name) => [name, read($('#it'), name)]));
      const form = [[...new FormData($('form'))], $('form').checkValidity()];
      return { ...found, form: [found.form, form], events: heard.splice(0) };
    });
  });
  const differs = (name) =>
    native.some((row, i) => JSON.stringify(row[name]) !== JSON.stringify(ours[i][name]));
  return Object.keys(native[0]).filter(differs);
}

for (const tag of ['pull-cord', 'pull-lamp']) {
  test(`member by member, <${tag}> differs from a checkbox only as the manual says`, async () => {
    await page.open('', { head: BOTH });
    assert.deepEqual((await page.run(compare, tag, NOT_FOR_A_CHECKBOX)).sort(), LACKS.toSorted());
    const manual = readFileSync(`${ROOT}docs/element.md`, 'utf8');
    for (const name of LACKS) assert.ok(manual.includes(`\`${name}\``), name);
  });
}

test('a momentary cord is a button, which never holds up its form', async () => {
  await page.open('<form><pull-cord momentary required></pull-cord></form>');
  const found = await page.run(() => {
    $().setCustomValidity('No');
    return [$().type, $().willValidate, $().validationMessage, $('form').checkValidity()];
  });
  assert.deepEqual(found, ['button', false, '', true]);
});

test('Space acts when it comes up, unless that is prevented or the focus has left', async () => {
  for (const start of ['input type="checkbox"', 'pull-cord']) {
    await page.open(`<${start} id="it"></pull-cord><button>Next</button>`);
    const counts = [];
    for (const meanwhile of [
      '',
      "addEventListener('keyup', (event) => event.preventDefault(), { once: true })",
      "$('button').focus()",
    ]) {
      await page.run(() => $('#it').focus());
      await page.driver.actions().keyDown(Key.SPACE).perform();
      counts.push(await page.switchings());
      await page.run(`() => { ${meanwhile} }`);
      await page.driver.actions().keyUp(Key.SPACE).perform();
      counts.push(await page.switchings());
    }
    assert.deepEqual(counts, [0, 1, 1, 1, 1, 1], start);
  }
});

test('a clone of a cord that the user has switched is on, and works by itself', async () => {
  await page.open('<pull-cord style="margin:0 99px"></pull-cord>');
  await page.pull();
  await page.run(() => document.body.append(Object.assign($().cloneNode(), { id: 'b' })));
  assert.equal(await page.run(() => $('#b').checked), true);
  await page.pull('#b');
  assert.deepEqual(await page.run(() => [$().checked, $('#b').checked]), [true, false]);
});

test('autofocus works when the module comes late, but takes the focus from nothing', async () => {
  const head = ELEMENT.replace('.js', '.js?delay=300');
  for (const [before, focused] of [
    ['', 'pull-cord'],
    ['<input autofocus hidden>', 'pull-cord'],
    ['<input autofocus>', 'input'],
    ["<input><script>$('input').focus()</script>", 'input'],
  ]) {
    await page.open(`${before}<pull-cord autofocus></pull-cord>`, { head });
    await sleep(100);
    assert.equal(await page.run(() => document.activeElement.localName), focused, before);
  }
});

test('its text names it, is not shown, and wins over the default name', async () => {
  await page.open('<pull-cord theme>深色模式</pull-cord><pull-lamp>Lamp</pull-lamp>', {
    head: BOTH,
  });
  const untilNamed = (css, name) =>
    page.driver.wait(
      async () => (await page.driver.findElement(By.css(css)).getAccessibleName()) === name,
      20_000,
      `waited for the name ${name}`,
    );
  await untilNamed('pull-cord', '深色模式');
  await untilNamed('pull-lamp', 'Lamp');
  const named = await page.screenshot();
  await page.run(() => {
    $().firstChild.data = ' ';
    $('pull-lamp').textContent = '';
  });
  await untilNamed('pull-cord', 'Dark mode');
  // A second painting may shade a gradient a little differently. Text would be black on white.
  const { data } = await page.screenshot();
  assert.ok(data.every((byte, i) => Math.abs(byte - named.data[i]) < 100));
});
