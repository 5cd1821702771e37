/**
 * The scenes of {@code hsr grade}, in which rounding cannot change a pixel.
 *
 * <ol>
 *   <li>A design draws a scene on screen, and a lens takes it into the world.
 *   <li>The scene is kept if it leaves wide margins, unless it is exact in floats by construction.
 *   <li>It is kept if it shows the mistakes that it is meant to, and none that belongs to a later skill.
 * </ol>
 */
@NullMarked
package hsr.grading.pack;

import org.jspecify.annotations.NullMarked;
