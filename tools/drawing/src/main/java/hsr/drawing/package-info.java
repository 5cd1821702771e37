/**
 * Hidden-line drawings. {@link hsr.drawing.Drawing} takes these steps:
 *
 * <ol>
 *   <li>{@code Precision} and {@code Welding} give each connected sheet one tolerance, and join its vertices.
 *   <li>{@code RepairedSurface} drops slivers and copies, and closes T-junctions.
 *   <li>{@code Edges}, {@code Intersections} and the planes of the {@code Viewport} give the lines; {@code Caps} closes
 *       a section.
 *   <li>{@code Occluders} divides each line into its visible and hidden parts.
 *   <li>{@code RepairedFill} merges Weiler–Atherton's visible fragments into a region for each face.
 * </ol>
 *
 * <p>With no tolerance, {@code ExactLines} and {@code Regions} do the same with the model's exact predicates.
 * {@link hsr.drawing.Strokes} and {@link hsr.drawing.Svg} work on the rounded results, and decide nothing about what is
 * visible.
 */
@NullMarked
package hsr.drawing;

import org.jspecify.annotations.NullMarked;
