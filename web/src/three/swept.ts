import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  type Material,
  Mesh,
  Vector3,
} from 'three';
import type { AnyRope } from './checks.js';
import { Spine } from './spine.js';

/**
 * A corner of a cross-section. It is so far to the `side` and so far `up`, and its normal has those parts.
 * `v` is its texture coordinate across the rope.
 */
export interface Corner {
  side: number;
  up: number;
  normal: [side: number, up: number];
  v: number;
}

const up = new Vector3();

/** A section's position, tangent, side and up. */
const frame = new Float64Array(12);

/** A cross-section that is swept along a rope. `u` runs from 0 to 1 along that, as on a `TubeGeometry`. */
export abstract class SweptRope extends Mesh {
  readonly rope: AnyRope;
  /** If it is set, the direction that the mesh's side is held toward at the rope's first point. */
  startSide: Vector3 | null = null;
  /** The same at its last point. The mesh twists between the two, however many turns that takes. */
  endSide: Vector3 | null = null;
  #spine: Spine;
  #strips: Corner[][];
  #corners: Corner[];
  #isCapped: boolean;
  #reach: number;

  /**
   * The cross-section is some `strips`, each of which goes anticlockwise about the rope.
   * @internal
   */
  constructor(
    rope: AnyRope,
    material: Material | undefined,
    segments: number,
    strips: Corner[][],
    isCapped: boolean,
  ) {
    super(new BufferGeometry(), material);
    this.rope = rope;
    this.#strips = strips;
    this.#corners = strips.flat();
    this.#isCapped = isCapped;
    this.#reach = Math.max(...this.#corners.map((it) => Math.hypot(it.side, it.up)));
    this.#spine = new Spine(rope, segments, this.#reach);
    this.geometry.boundingSphere = this.#spine.bounds;
    this.#build();
    this.update();
  }

  /** Has it follow its rope. Call it after each step. It allocates nothing, unless the rope has been cut. */
  update(): void {
    if (this.#spine.update(this.startSide, this.endSide)) this.#build();
    const { position, normal } = this.geometry.attributes;
    const { sections } = this.#spine;
    const corners = this.#corners;
    const cap = this.#isCapped && sections.length ? 1 : 0;
    for (let ring = -cap, vertex = 0; ring < sections.length + cap; ring++) {
      const section = sections[Math.min(Math.max(ring, 0), sections.length - 1)];
      // A cap is a ring that has shrunk to a tip.
      const tip = ring < 0 ? -1 : ring < sections.length ? 0 : 1;
      up.crossVectors(section.tangent, section.side);
      // As in the spine, no number is passed to a function.
      section.position.toArray(frame, 0);
      section.tangent.toArray(frame, 3);
      section.side.toArray(frame, 6);
      up.toArray(frame, 9);
      for (let i = 0; i < 3 * corners.length; i++, vertex++) {
        const corner = corners[Math.floor(i / 3)];
        const axis = i % 3;
        const out = tip * frame[3 + axis];
        position.array[vertex] =
          frame[axis] +
          (tip
            ? (out * this.#reach) / 2
            : corner.side * frame[6 + axis] + corner.up * frame[9 + axis]);
        normal.array[vertex] = tip
          ? out
          : corner.normal[0] * frame[6 + axis] + corner.normal[1] * frame[9 + axis];
      }
    }
    position.needsUpdate = normal.needsUpdate = true;
  }

  /** Frees its geometry. The material is the caller's. */
  override dispose(): void {
    // An older three.js has none.
    super.dispose?.();
    this.geometry.dispose();
  }

  #build(): void {
    const [count, width] = [this.#spine.sections.length, this.#corners.length];
    const cap = this.#isCapped && count ? 1 : 0;
    const distances = count ? this.rope.distances : [];
    const [uv, index]: number[][] = [[], []];
    for (let ring = -cap; ring < count + cap; ring++) {
      const along = (Math.min(Math.max(ring, 0), count - 1) * (distances.length - 1)) / (count - 1);
      const [from, to] = [distances[Math.floor(along)], distances[Math.ceil(along)]];
      const u = (from + (to - from) * (along % 1)) / distances[distances.length - 1];
      for (const strip of this.#strips) {
        for (const [i, { v }] of strip.entries()) {
          const own = uv.push(u, v) / 2 - 1;
          if (i && ring > -cap)
            index.push(own - width - 1, own - width, own, own - width - 1, own, own - 1);
        }
      }
    }
    const moving = (): BufferAttribute =>
      new BufferAttribute(new Float32Array(1.5 * uv.length), 3).setUsage(DynamicDrawUsage);
    // The renderer keeps buffers of the old size until it is told.
    this.geometry.dispose();
    this.geometry
      .setIndex(index)
      .setAttribute('position', moving())
      .setAttribute('normal', moving());
    this.geometry.setAttribute('uv', new BufferAttribute(new Float32Array(uv), 2));
  }
}
