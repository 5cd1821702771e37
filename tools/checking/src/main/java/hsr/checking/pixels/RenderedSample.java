package hsr.checking.pixels;

import hsr.checking.pixels.GivenDepths.Reading;
import hsr.model.IdImage;
import hsr.model.geometry.Footprint;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What a renderer says of one sample, and the triangles that could make it true. */
final class RenderedSample {
    /** In samples: how far from the sample floats may evaluate a plane. */
    private static final double PLANE_NOISE = 0x1p-10;

    /** Of a face with more triangles, it is quicker to look up those near the sample. */
    static final int MOST_TRIED = 16;

    final GroundTruth truth;
    final int column;
    final int row;
    final OptionalInt id;
    final @Nullable Reading depth;

    /** The triangle that the exact image has here. */
    final @Nullable Footprint winner;

    /** Whether the renderer is taken to have computed all depths with the {@link AreaBias}. */
    final boolean isBiased;

    private @Nullable List<NearTriangle> near;
    private @Nullable List<NearTriangle> candidates;
    private @Nullable DepthError errorOnWinner;

    RenderedSample(GroundTruth truth, int column, int row, OptionalInt id, @Nullable Reading depth) {
        this(truth, column, row, id, depth, false);
    }

    private RenderedSample(
            GroundTruth truth, int column, int row, OptionalInt id, @Nullable Reading depth, boolean isBiased) {
        this.isBiased = isBiased;
        this.truth = truth;
        this.column = column;
        this.row = row;
        this.id = id;
        this.depth = depth;
        int exact = truth.exact().get(column, row);
        winner = exact == IdImage.NOTHING ? null : truth.footprints().of(exact);
    }

    RenderedSample withAreaBias() {
        return new RenderedSample(truth, column, row, id, depth, true);
    }

    /** Whether all that was given says that nothing is seen. */
    boolean mayBeBackground() {
        return id.orElse(IdImage.NOTHING) == IdImage.NOTHING && (depth == null || depth.mayBeBackground());
    }

    boolean mayShow(Footprint triangle) {
        return id.isEmpty() || id.getAsInt() == truth.idOf(triangle.triangle());
    }

    /** Whether all that was given is as in the exact image. */
    boolean isRight() {
        return winner == null
                ? mayBeBackground()
                : mayShow(winner) && depthErrorOn(winner, 0).amount() == 0;
    }

    /** A capped depth allowance with which the exact image's triangle explains it; infinite if there is none. */
    double depthToShowWinner() {
        DepthError error = winner != null && mayShow(winner) ? depthErrorOn(winner, 0) : DepthError.INFINITE;
        return error.isUnderCap() ? error.amount() : Double.POSITIVE_INFINITY;
    }

    List<NearTriangle> near() {
        if (near == null) {
            near = new ArrayList<>();
            for (Footprint triangle : truth.footprints().near(column, row)) {
                near.add(new NearTriangle(triangle, this));
            }
        }
        return near;
    }

    /** The triangles near the sample that the renderer may have meant. */
    List<NearTriangle> candidates() {
        if (candidates == null) {
            candidates = id.isEmpty() || named().size() > MOST_TRIED
                    ? near().stream().filter(other -> mayShow(other.footprint)).toList()
                    : namedAndNear();
        }
        return candidates;
    }

    private List<NearTriangle> namedAndNear() {
        List<NearTriangle> found = new ArrayList<>(0);
        for (Footprint triangle : named()) {
            if (truth.footprints().isNear(triangle, column, row)) {
                found.add(new NearTriangle(triangle, this));
            }
        }
        return found;
    }

    /** The triangles that the given id stands for, wherever they are. Each is made when it is asked for. */
    List<Footprint> named() {
        int given = id.orElse(IdImage.NOTHING);
        if (given < 0 || given >= truth.idKind().count(truth.scene())) {
            return List.of();
        }
        int first = truth.idKind().firstTriangleOf(given, truth.scene());
        int end = truth.idKind().firstTriangleOf(given + 1, truth.scene());
        return new AbstractList<>() {
            @Override
            public Footprint get(int index) {
                return truth.footprints().of(first + index);
            }

            @Override
            public int size() {
                return end - first;
            }
        };
    }

    /** How far the given depth is from any that the triangle could have with this reach; none if no depth was given. */
    DepthError depthErrorOn(Footprint triangle, double reach) {
        if (depth == null) {
            return DepthError.NONE;
        }
        if (reach > 0 || winner == null || triangle.triangle() != winner.triangle()) {
            return measuredOn(triangle, reach, depth);
        }
        if (errorOnWinner == null) {
            errorOnWinner = measuredOn(triangle, 0, depth);
        }
        return errorOnWinner;
    }

    private DepthError measuredOn(Footprint triangle, double reach, Reading depth) {
        double nearest = nearest(triangle, reach);
        double farthest = farthest(triangle, reach);
        // A renderer may choose a triangle by its moved vertices, and then take the depth from its true plane.
        double noise = Math.min(reach, PLANE_NOISE);
        if (triangle.winding() != 0 && (reach > 0 || isCoveredBy(triangle))) {
            nearest = Math.min(nearest, triangle.planeDepth(column, row, -noise));
            farthest = Math.max(farthest, triangle.planeDepth(column, row, noise));
        }
        nearest = computed(triangle, nearest, AreaBias::least);
        farthest = computed(triangle, farthest, AreaBias::most);
        if (depth.least() <= farthest && depth.most() >= nearest) {
            return DepthError.NONE;
        }
        return depth.least() > farthest ? error(farthest, depth.least()) : error(nearest, depth.most());
    }

    DepthError error(double right, double other) {
        return truth.scale().between(column, row, right, other);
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

    /** The least depth with which it can enter the renderer's depth test. */
    double nearestComputed(Footprint triangle, double reach) {
        return computed(triangle, nearest(triangle, reach), AreaBias::least);
    }

    double farthestComputed(Footprint triangle, double reach) {
        return computed(triangle, farthest(triangle, reach), AreaBias::most);
    }

    private double computed(Footprint triangle, double trueDepth, ToDoubleFunction<AreaBias> factor) {
        if (!isBiased) {
            return trueDepth;
        }
        double distance = truth.scale().distanceAt(column, row, trueDepth);
        AreaBias bias = AreaBias.of(truth.scene(), truth.view(), triangle.triangle());
        return distance > 0 ? truth.scale().depthAt(column, row, distance * factor.applyAsDouble(bias)) : trueDepth;
    }

    boolean isCoveredBy(Footprint triangle) {
        return triangle.covers(column, row);
    }
}
