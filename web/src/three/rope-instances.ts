import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  type Sphere,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from 'three';
import { type AnyRope, radiusOf } from './checks.js';
import { Spine } from './spine.js';

const [side, up, place] = [new Vector3(), new Vector3(), new Vector3()];

/** One geometry many times along a rope, in one draw call. Its y is along the rope. */
export abstract class RopeInstances extends InstancedMesh {
  readonly rope: AnyRope;
  #spine: Spine;
  #isOnLinks: boolean;

  /** @internal */
  constructor(
    rope: AnyRope,
    material: Material | undefined,
    geometry: BufferGeometry,
    isOnLinks: boolean,
  ) {
    super(geometry, material, 0);
    this.rope = rope;
    this.#isOnLinks = isOnLinks;
    geometry.computeBoundingSphere();
    const { center, radius } = geometry.boundingSphere as Sphere;
    // Its even sections are at the points, and its odd ones at the middles of the links.
    this.#spine = new Spine(rope, 2, center.length() + radius);
    this.boundingSphere = this.#spine.bounds;
    this.update();
  }

  /** Has it follow its rope. Call it after each step. It allocates nothing, unless the rope has been cut. */
  update(): void {
    this.#spine.update();
    const { sections, points } = this.#spine;
    const first = this.#isOnLinks ? 1 : 0;
    this.count = (sections.length + 1 - first) >> 1;
    if (this.count > this.instanceMatrix.count) {
      this.dispose();
      this.instanceMatrix = new InstancedBufferAttribute(
        new Float32Array(16 * this.count),
        16,
      ).setUsage(DynamicDrawUsage);
    }
    for (let i = 0; i < this.count; i++) {
      const section = sections[2 * i + first];
      side.copy(section.side);
      // Each link of a chain lies across the last.
      if (first && i % 2) side.cross(section.tangent);
      // The columns of its matrix.
      const { array } = this.instanceMatrix;
      side.toArray(array, 16 * i);
      section.tangent.toArray(array, 16 * i + 4);
      up.crossVectors(side, section.tangent).toArray(array, 16 * i + 8);
      (first ? section.position : place.fromArray(points, 3 * i)).toArray(array, 16 * i + 12);
      array[16 * i + 15] = 1;
    }
    this.instanceMatrix.needsUpdate = true;
  }
}

/** A rope as a bead at each point. The `geometry` is by default a ball of the rope's radius. */
export class RopeBeads extends RopeInstances {
  constructor(
    rope: AnyRope,
    material?: Material,
    geometry: BufferGeometry = new SphereGeometry(radiusOf(rope), 16, 12),
  ) {
    super(rope, material, geometry, false);
  }
}

/** A rope as a chain. The `geometry` of a link lies in its own plane of x and y, and is by default an oval ring. */
export class RopeLinks extends RopeInstances {
  constructor(rope: AnyRope, material?: Material, geometry: BufferGeometry = oval(rope)) {
    super(rope, material, geometry, true);
  }
}

/** A ring whose halves have been drawn apart, until it hooks into the next. */
function oval(rope: AnyRope): BufferGeometry {
  const [radius, link] = [radiusOf(rope), rope.length / Math.max(rope.links, 1)];
  const wire = Math.min(0.3 * radius, 0.2 * link);
  const ring = new TorusGeometry(radius - wire, wire, 8, 18);
  const { position } = ring.attributes;
  const apart = Math.max(link / 2 + 2 * wire - radius, 0);
  for (let i = 0; i < position.count; i++) {
    const y = position.getY(i);
    if (Math.abs(y) > 1e-6 * radius) position.setY(i, y + Math.sign(y) * apart);
  }
  return ring;
}
