package hsr.drawing.hiding;

import hsr.drawing.geometry.TriangleTree;
import hsr.drawing.repair.Facets;
import java.util.function.IntPredicate;

/**
 * Triangles that can hide things in one view: a surface's, or those that close a section.
 *
 * @param shows whether a triangle is neither edge-on, at the back, nor culled
 * @param isAtTheBack whether its own solid hides it
 */
public record Occluders(Facets facets, TriangleTree tree, IntPredicate shows, IntPredicate isAtTheBack) {}
