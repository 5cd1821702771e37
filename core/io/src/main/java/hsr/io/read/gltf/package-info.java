/**
 * Reads glTF 2.0 and GLB, in doubles. Faces are counted through the default scene: nodes depth first, then a node's
 * instances, then its primitives, then their triangles.
 */
@NullMarked
package hsr.io.read.gltf;

import org.jspecify.annotations.NullMarked;
