/** Internal: from a file's triangles to the surface that they stand for. Nothing here depends on a view. */
@NullMarked
package hsr.drawing.repair;

import org.jspecify.annotations.NullMarked;
