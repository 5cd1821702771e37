/**
 * Hidden-line drawings. {@link hsr.drawing.Drawing} finds the lines of a scene, divides each into its visible and
 * hidden parts with the model's exact predicates, and merges Weiler–Atherton's visible fragments into a region for each
 * face. {@link hsr.drawing.Strokes} and {@link hsr.drawing.Svg} work on the rounded results, and decide nothing about
 * what is visible.
 */
@NullMarked
package hsr.drawing;

import org.jspecify.annotations.NullMarked;
