/**
 * The hierarchical z-buffer.
 *
 * <p><b>Source.</b> Greene, Kass and Miller, "Hierarchical z-buffer visibility", 1993.
 *
 * <p><b>Steps.</b> Once for the scene: sort the triangles into an octree. For each view: walk it from front to back,
 * beside a depth buffer and a pyramid whose every cell holds the farthest depth of the cells below it. Skip a node,
 * with all that is in it, if it is out of view or if the pyramid is nearer everywhere under its box. Otherwise
 * transform its vertices, draw those of its triangles that the pyramid does not hide, and visit its children.
 *
 * <p><b>Cost.</b> Building takes n log n; a leaf has up to 24 triangles, or as many as {@code leaf=N} says. A frame
 * costs about as much as the visible nodes hold, and each thread holds the depths of one tile.
 *
 * <p><b>Departures.</b>
 *
 * <ul>
 *   <li>A small triangle goes to the one child that holds its middle, and a node is tested by the box round what it
 *       holds. So none is stored or drawn twice.
 *   <li>The box's rectangle on screen is tested at its nearest depth, in place of scanning its faces.
 *   <li>Depths are intervals, and close calls are decided exactly, as in the z-buffer. The pyramid holds their far
 *       ends, so what it rejects is certainly hidden.
 *   <li>Drawing leaves the pyramid alone; its cells are tightened when a test needs them.
 *   <li>The last frame's visible nodes are not drawn first, since every frame here starts from scratch.
 *   <li>The image is drawn in tiles, each with its own walk and its own pyramid, which threads share out.
 * </ul>
 */
@NullMarked
package hsr.algorithm.octree;

import org.jspecify.annotations.NullMarked;
