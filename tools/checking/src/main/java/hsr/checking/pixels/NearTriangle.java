package hsr.checking.pixels;

import hsr.model.geometry.Footprint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A triangle as it lies to one sample. A diagnosis asks the same of it under many allowances, so it keeps answers. */
final class NearTriangle {
    final Footprint footprint;
    final boolean covers;

    private final RenderedSample sample;
    private double distance = Double.NaN;
    private final double[] toEdges = {Double.NaN, Double.NaN, Double.NaN};
    private @Nullable List<@Nullable List<NearTriangle>> neighbours;

    NearTriangle(Footprint footprint, RenderedSample sample) {
        this.footprint = footprint;
        this.sample = sample;
        covers = sample.isCoveredBy(footprint);
    }

    double distance() {
        if (Double.isNaN(distance)) {
            distance = footprint.distanceTo(sample.column, sample.row);
        }
        return distance;
    }

    double distanceToEdge(int edge) {
        if (Double.isNaN(toEdges[edge])) {
            toEdges[edge] = footprint.distanceToEdge(edge, sample.column, sample.row);
        }
        return toEdges[edge];
    }

    /** The shown triangles near the sample that continue it across an edge. */
    List<NearTriangle> across(int edge) {
        if (neighbours == null) {
            neighbours = new ArrayList<>(Collections.nCopies(3, null));
        }
        List<NearTriangle> known = neighbours.get(edge);
        if (known == null) {
            known = new ArrayList<>(1);
            for (NearTriangle other : sample.near()) {
                if (other.footprint.triangle() != footprint.triangle()
                        && footprint.continuesAcross(edge, other.footprint)
                        && other.footprint.isShown()) {
                    known.add(other);
                }
            }
            neighbours.set(edge, known);
        }
        return known;
    }
}
