package hsr.drawing;
import java.util.List;
import hsr.model.geometry.Stretch;

/**
 * A straight piece that is visible all along, or hidden all along, but for single points.
 *
 * @param faces those that have the edge, or the two that cross
 * @param stretch the piece itself, exactly
 */
public record Line(LineKind kind, boolean isVisible, List<Integer> faces, Spot from, Spot to, Stretch stretch) {}
