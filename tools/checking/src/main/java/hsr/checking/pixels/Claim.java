package hsr.checking.pixels;

import hsr.checking.pixels.GivenDepths.Reading;
import hsr.model.IdImage;
import hsr.model.geometry.Footprint;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a renderer says of one sample, and the triangles that could make it true. */
final class Claim {
    /** In samples: how far from the sample floats may evaluate a plane. */
    private static final double PLANE_NOISE = 0x1p-10;

    final Surroundings surroundings;
    final int column;
    final int row;
    final OptionalInt id;
    final @Nullable Reading depth;

    /** The triangle that the exact image has here. */
    final @Nullable Footprint winner;

    private @Nullable List<Footprint> near;
    private @Nullable List<Footprint> candidates;

    Claim(Surroundings surroundings, int column, int row, OptionalInt id, @Nullable Reading depth) {
        this.surroundings = surroundings;
        this.column = column;
        this.row = row;
        this.id = id;
        this.depth = depth;
        int exact = surroundings.exact().get(column, row);
        winner = exact == IdImage.NOTHING ? null : surroundings.footprints().of(exact);
    }

    boolean mayBeBackground() {
        return id.isPresent() ? id.getAsInt() == IdImage.NOTHING : depth != null && depth.mayBeBackground();
    }

    boolean names(Footprint triangle) {
        return id.isEmpty() || id.getAsInt() == surroundings.idOf(triangle.triangle());
    }

    List<Footprint> near() {
        if (near == null) {
            near = surroundings.footprints().near(column, row);
        }
        return near;
    }

    /** The triangles near the sample that the renderer may have meant. */
    List<Footprint> candidates() {
        if (candidates == null) {
            candidates = near().stream().filter(this::names).toList();
        }
        return candidates;
    }

    /** How far the given depth is from any that the triangle could have with this reach; none if no depth was given. */
    DepthError depthErrorOn(Footprint triangle, double reach) {
        if (depth == null) {
            return DepthError.NONE;
        }
        double nearest = nearest(triangle, reach);
        double farthest = farthest(triangle, reach);
        // A renderer may choose a triangle by its moved vertices, and then take the depth from its true plane.
        double noise = Math.min(reach, PLANE_NOISE);
        if (triangle.winding() != 0 && (reach > 0 || isCoveredBy(triangle))) {
            nearest = Math.min(nearest, triangle.planeDepth(column, row, -noise));
            farthest = Math.max(farthest, triangle.planeDepth(column, row, noise));
        }
        if (depth.least() <= farthest && depth.most() >= nearest) {
            return DepthError.NONE;
        }
        return depth.least() > farthest ? error(farthest, depth.least()) : error(nearest, depth.most());
    }

    DepthError error(double right, double other) {
        return surroundings.scale().between(column, row, right, other);
    }

    /** How far one triangle is from another, at the sample itself. */
    DepthError gap(Footprint right, Footprint other) {
        return error(nearest(right, 0), nearest(other, 0));
    }

    double nearest(Footprint triangle, double reach) {
        return triangle.nearestAround(column, row, reach);
    }

    double farthest(Footprint triangle, double reach) {
        return triangle.farthestAround(column, row, reach);
    }

    boolean isCoveredBy(Footprint triangle) {
        return triangle.covers(column, row);
    }
}
