/**
 * The z-buffer.
 *
 * <p><b>Source.</b> Catmull, "A subdivision algorithm for computer display of curved surfaces", 1974; Straßer,
 * "Schnelle Kurven- und Flächendarstellung auf graphischen Sichtgeräten", 1974.
 *
 * <p><b>Steps.</b> Clear a depth for each sample. Scan each triangle, in any order, into spans. Along a span, step the
 * depth by a constant, and keep the triangle wherever it is nearer than what is stored.
 *
 * <p><b>Cost.</b> One set-up for each triangle and tile, and at most one test for each sample that a triangle covers.
 * Each thread holds the depths of one tile.
 *
 * <p><b>Departures.</b> A stored depth is rounded, so a sample stores a far bound, and its tile knows how loose any may
 * be. Where a new depth is too close to tell, the two triangles themselves are compared exactly. The image is drawn in
 * tiles, which keeps the depths in cache and gives each thread samples of its own.
 *
 * <p><b>Short cuts.</b> As in hardware, each block of 8×8 samples has a coarse depth, and a triangle that is behind all
 * blocks under it is not scanned. A tile's triangles are drawn roughly from the front, so that most hidden ones are
 * skipped. Tiny ones are scanned while the scene is sorted into tiles. {@code coarse=off} takes none of these short
 * cuts.
 *
 * <p><b>Approximate variants.</b> {@code bits=N}, {@code depth=float} and {@code depth=reversed} store one rounded
 * depth and trust it, as hardware does.
 */
@NullMarked
package hsr.algorithm.zbuffer;

import org.jspecify.annotations.NullMarked;
