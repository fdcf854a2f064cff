/** A reader has no use for our base classes, so each member is shown as its own class's. */

import { Converter, DeclarationReflection, SignatureReflection } from 'typedoc';

/** @param {import('typedoc').Application} app */
export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const item of Object.values(project.reflections)) {
      if (item instanceof DeclarationReflection || item instanceof SignatureReflection)
        item.inheritedFrom = item.overwrites = undefined;
      if (item instanceof DeclarationReflection) item.typeHierarchy = undefined;
    }
  });
}
