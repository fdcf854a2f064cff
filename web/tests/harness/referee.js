/** Runs in the playground, before its own scripts. It owns the clock, and checks a scene after every frame. */
export function referee() {
  const requests = new Map();
  const faults = new Set();
  let [now, lastRequest, state, solids, before] = [0, 0, 0];

  window.$ = (selector) => document.querySelector(selector);
  window.requestAnimationFrame = (callback) => {
    requests.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => requests.delete(request);
  performance.now = () => now;
  addEventListener('error', ({ message }) => faults.add(message));
  // With no graphics card, drawing thousands of frames in 3D would take many minutes.
  for (const call of ['clear', 'drawArrays', 'drawElements', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[call] = () => {};

  /** Mulberry32. */
  function random() {
    state = (state + 0x6d2b79f5) | 0;
    const t = Math.imul(state ^ (state >>> 15), state | 1);
    const u = t ^ (t + Math.imul(t ^ (t >>> 7), t | 61));
    return ((u ^ (u >>> 14)) >>> 0) / 2 ** 32;
  }

  const pick = (list) => list[Math.floor(random() * list.length)];
  const between = (from, to, share) => from.map((part, axis) => part + (to[axis] - part) * share);
  const ropes = () => [...scene.world.ropes, ...(scene.verlet ? [scene.verlet] : [])];

  function placesOf({ points }) {
    const size = scene.camera ? 3 : 2;
    return Array.from({ length: points.length / size }, (_, i) => [
      ...points.subarray(size * i, size * (i + 1)),
    ]);
  }

  /** The scene's `view`, as it is in its source. */
  function view() {
    return JSON.parse($('#source').textContent.match(/view: (\[.*\])/)[1]);
  }

  /** A place in the world, as shares of the stage from its top left. */
  function onStage(at) {
    if (scene.camera) {
      const { x, y } = scene.camera.position.clone().fromArray(at).project(scene.camera);
      return [(1 + x) / 2, (1 - y) / 2];
    }
    const [x, y, width, height] = view();
    return [(at[0] - x) / width, (at[1] - y) / height];
  }

  /** The distance to a convex outline. It is negative inside. */
  function distanceTo([x, y], { corners, radius }) {
    let [least, turns] = [Infinity, 0];
    for (const [i, [ax, ay]] of corners.entries()) {
      const [bx, by] = corners[(i + 1) % corners.length];
      const [dx, dy] = [bx - ax, by - ay];
      const along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy);
      const share = Math.min(Math.max(along, 0), 1) || 0;
      least = Math.min(least, Math.hypot(ax + share * dx - x, ay + share * dy - y));
      turns += Math.sign(dx * (y - ay) - dy * (x - ax));
    }
    return (corners.length > 2 && Math.abs(turns) === corners.length ? -least : least) - radius;
  }

  /** Places along a way, at most a `step` apart. */
  function along(from, to, step) {
    const count = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / step) || 1;
    return Array.from({ length: count + 1 }, (_, i) => between(from, to, i / count));
  }

  /** No link lies through a shape, and no body is in one, or has crossed one since the last frame. */
  function checkInPlane() {
    const { outlines, obstacles, bodies, ties, sliders } = scene.world;
    const pixel = view()[2] / 600;
    const joined = [...ties, ...sliders];
    const ofRopes = scene.world.ropes.map((rope) => [
      rope,
      placesOf(rope).flatMap((at, i, all) => (i ? along(all[i - 1], at, 4 * pixel) : [])),
    ]);
    for (const outline of outlines) {
      const isObstacle = obstacles.includes(outline.what);
      const ofBodies = bodies.map((body) => [
        body,
        along((isObstacle && before.get(body)) || body.position, body.position, 4 * pixel),
      ]);
      for (const [thing, places] of [...ofRopes, ...ofBodies]) {
        const isOwn = joined.some(({ rope, body }) => rope === thing && body === outline.what);
        const isInHand =
          !isObstacle && !(thing.mask & outline.what.layer && thing.layer & outline.what.mask);
        if (thing === outline.what || isOwn || isInHand) continue;
        const inside = places.find((at) => distanceTo(at, outline) < -2 * pixel);
        if (inside && faults.size < 5)
          faults.add(
            `a ${thing.links ? 'rope' : 'body'} is ${-distanceTo(inside, outline)} deep in a shape, at ${inside}`,
          );
      }
    }
    before = new Map(bodies.map((body) => [body, body.position]));
  }

  function checkInSpace() {
    for (const places of ropes().map(placesOf)) {
      for (const [name, isCrossedBy] of Object.entries(solids))
        if (places.some((at, i) => i && isCrossedBy(places[i - 1], at)))
          faults.add(`a rope is through the ${name}`);
    }
  }

  /** Runs up to so many frames, on an uneven clock. Tells whether the scene has come to rest. */
  function run(frames) {
    for (let frame = 0; frame < frames && requests.size; frame++) {
      const callbacks = [...requests.values()];
      requests.clear();
      now += 12 + 12 * random();
      for (const callback of callbacks) callback(now);
      if (scene.camera) checkInSpace();
      else checkInPlane();
      if (scene.camera && scene.world.asleep && frame > 30) return true;
    }
    return !requests.size;
  }

  window.referee = {
    run,
    random,

    /** In 3D, `drawn` says of each thing that is drawn whether a link crosses it. */
    begin(seed, drawn) {
      [state, solids, before] = [seed, drawn, new Map()];
      Math.random = random;
      faults.clear();
    },

    /** A body, an end of a rope or any point of one, as shares of the stage. */
    findSomething() {
      const body = random() < 0.6 && pick(scene.world.bodies);
      const places = placesOf(pick(ropes()));
      return onStage(body ? body.position : pick([places[0], places.at(-1), pick(places)]));
    },

    /** Whatever is painted opaque looks solid, so it must be a rope, a body or an obstacle. */
    checkPaint() {
      const [canvas, [left, top, across, down]] = [$('canvas'), view()];
      const { data, width, height } = canvas
        .getContext('2d')
        .getImageData(0, 0, canvas.width, canvas.height);
      const links = ropes().flatMap((rope) =>
        placesOf(rope).map((at, i, all) => ({ corners: [at, all[i + 1] ?? at], radius: 0 })),
      );
      const shapes = [...scene.world.outlines, ...links];
      for (let y = 0; y < height; y += 5) {
        for (let x = 0; x < width; x += 5) {
          if (data[4 * (y * width + x) + 3] < 255) continue;
          const at = [left + (across * x) / width, top + (down * y) / height];
          if (shapes.every((shape) => distanceTo(at, shape) > (16 * across) / 600))
            faults.add('something that looks solid is only paint');
        }
      }
    },

    /** Where everything has ended, how far each rope is off its length, and all that went wrong. */
    report() {
      const { world } = scene;
      const strains = world.ropes.map((rope) => {
        const course = placesOf(rope);
        for (const { at, body } of world.sliders.filter((it) => it.rope === rope))
          course.splice(
            rope.distances.findIndex((it) => it > at),
            0,
            body.position,
          );
        const spans = course
          .slice(1)
          .map((at, i) => Math.hypot(...at.map((it, axis) => it - course[i][axis])));
        const out = world.winches.find((it) => it.rope === rope)?.out ?? rope.length;
        return (spans.reduce((sum, span) => sum + span, 0) - out) / rope.length || 0;
      });
      const places = [...ropes().flatMap(placesOf), ...world.bodies.map((it) => it.position)];
      return { strains, places: places.map(onStage), faults: [...faults] };
    },
  };
}
