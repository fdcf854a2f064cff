/** Settings for the custom-elements manifest, which describes the modules that users load. */

const FIELDS = ['attributes', 'events', 'slots', 'cssParts', 'cssStates', 'cssProperties'];

function published(element) {
  const declaration = { name: element.name };
  element.members = element.members.filter((member) => member.privacy !== 'private');
  element.attributes = element.attributes.filter(({ name }) => name !== 'tabindex');
  for (const each of ['members', ...FIELDS].flatMap((field) => element[field] ?? [])) {
    each.inheritedFrom = undefined;
  }
  element.superclass = { name: 'HTMLElement' };
  return {
    kind: 'javascript-module',
    path: `dist/${element.tagName}.js`,
    declarations: [element],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ],
  };
}

/** The lamp's comment says only where it differs from the cord. */
function inherit(lamp, cord) {
  for (const field of FIELDS) {
    const described = (lamp[field] ?? []).filter(({ description }) => description);
    const all = [...(cord[field] ?? []), ...described];
    lamp[field] = [...new Map(all.map((each) => [each.name, each])).values()];
  }
}

export default {
  globs: ['web/src/{element,lamp}/*-element.ts', 'web/src/element/{attributes,form-control}.ts'],
  outdir: 'dist',
  packagejson: false,
  quiet: true,
  plugins: [
    {
      name: 'as-published',
      packageLinkPhase({ customElementsManifest: manifest }) {
        const all = manifest.modules.flatMap(({ declarations }) => declarations);
        const [cord, lamp] = ['pull-cord', 'pull-lamp'].map((tag) =>
          all.find(({ tagName }) => tagName === tag),
        );
        inherit(lamp, cord);
        manifest.modules = [cord, lamp].map(published);
      },
    },
  ],
};
