/**
 * Ray casting through a bounding volume hierarchy.
 *
 * <p><b>Source.</b> Appel, "Some techniques for shading machine renderings of solids", 1968; the surface area heuristic
 * is from MacDonald and Booth, "Heuristics for ray tracing using space subdivision", 1990, and its binned form from
 * Wald, "On fast construction of SAH-based bounding volume hierarchies", 2007.
 *
 * <p><b>Steps.</b> Once for the scene: put a box round the triangles, and divide them into the two groups for which box
 * area times triangle count is least, until few are left. For each sample: follow its ray through the boxes, the nearer
 * child first, test the triangles of each leaf, and shorten the ray at each hit.
 *
 * <p><b>Cost.</b> Building takes n log n. A ray visits about log n boxes, whatever is hidden behind its hit.
 *
 * <p><b>Departures.</b> A box test in doubles can miss a box that the true ray touches, so boxes are padded by a bound
 * on the ray's error, and a hit shortens the ray only to the far end of its depth's interval. A triangle is tested
 * where the ray is a point, on screen, which makes the test exact and leaves no crack between neighbours.
 *
 * <p>Rays travel in packets of 8×8, as in production ray tracers. One test with intervals shows that all of a packet's
 * rays miss a box, and a packet is shortened when each of its rays has a hit. A division is chosen from a sample of the
 * triangles, along one axis.
 */
@NullMarked
package hsr.algorithm.raycast;

import org.jspecify.annotations.NullMarked;
