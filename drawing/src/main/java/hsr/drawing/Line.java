package hsr.drawing;

import hsr.model.geometry.Stretch;
import java.util.List;

/**
 * A straight piece that is visible all along, or hidden all along, but for single points.
 *
 * @param faces those that have the edge, or the two that cross
 * @param stretch the piece itself, exactly
 */
public record Line(LineKind kind, boolean isVisible, List<Integer> faces, Spot from, Spot to, Stretch stretch) {}
