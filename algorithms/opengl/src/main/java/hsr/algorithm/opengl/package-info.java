/**
 * A production rasteriser, as a peer: whatever OpenGL 3.3 the machine offers through EGL with no screen. That is its
 * GPU, or else Mesa's llvmpipe.
 *
 * <p><b>Steps.</b> Preparing uploads the vertices as floats. A frame clears an integer image and a buffer of float
 * depths, draws the triangles in order with {@code GL_LESS}, and reads the ids back.
 *
 * <p><b>Errors.</b> Vertices and the matrix are rounded to floats, positions are snapped to a fraction of a pixel, and
 * depths are rounded.
 */
@NullMarked
package hsr.algorithm.opengl;

import org.jspecify.annotations.NullMarked;
