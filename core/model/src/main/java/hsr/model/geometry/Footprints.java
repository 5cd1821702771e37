package hsr.model.geometry;

import hsr.model.SamplePositions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Footprint}s near a sample. Each thread needs its own {@link #copy}. */
public final class Footprints {
    /** How far from a sample, in samples, a triangle still counts as near it. */
    public static final double REACH = 0.5;

    /** Far more than a distance is ever off by. */
    private static final double ROUNDING = 0x1p-10;

    private static final int KEPT = 1 << 14;

    /** What all copies share. One visits every sample and the other every triangle, so each waits until needed. */
    private static final class Shared {
        final Projection projection;
        final SamplePositions positions;
        final double depthOrigin;
        final int threads;
        private @Nullable SampledArea area;
        private @Nullable FootprintIndex index;

        Shared(Projection projection, SamplePositions positions, double depthOrigin, int threads) {
            this.projection = projection;
            this.positions = positions;
            this.depthOrigin = depthOrigin;
            this.threads = threads;
        }

        synchronized SampledArea area() {
            if (area == null) {
                area = new SampledArea(projection.view(), positions);
            }
            return area;
        }

        synchronized FootprintIndex index() {
            if (index == null) {
                index = new FootprintIndex(projection, area(), threads);
            }
            return index;
        }
    }

    private final Shared shared;
    private final ExactCorners corners;
    private @Nullable SampledArea area;
    private @Nullable FootprintIndex index;

    /** Exact forms are large, so only recent footprints are kept. */
    private final @Nullable Footprint[] recent;

    public Footprints(Projection projection) {
        this(projection, SamplePositions.GRID, 0, 1);
    }

    /** Their depths are the model's, less an origin such as {@link SightLines#origin}. */
    public Footprints(Projection projection, SamplePositions positions, double depthOrigin, int threads) {
        this(new Shared(projection, positions, depthOrigin, threads));
    }

    private Footprints(Shared shared) {
        this.shared = shared;
        corners = new ExactCorners(shared.projection, shared.depthOrigin);
        recent = new Footprint[Math.min(KEPT, shared.projection.scene().triangleCount())];
    }

    /** For another thread. Footprints never fetch from their projection, so even one on demand can be shared. */
    public Footprints copy() {
        return new Footprints(shared);
    }

    private SampledArea area() {
        if (area == null) {
            area = new SampledArea(shared.area());
        }
        return area;
    }

    public Footprint of(int triangle) {
        Footprint footprint = recent[triangle % KEPT];
        if (footprint == null || footprint.triangle() != triangle) {
            footprint = new Footprint(corners, triangle, area());
            recent[triangle % KEPT] = footprint;
        }
        return footprint;
    }

    /** The triangles within {@link #REACH} of a sample, in the order of the scene. */
    public List<Footprint> near(int column, int row) {
        Neighbourhood sample = area().around(column, row);
        if (sample == null) {
            return List.of();
        }
        if (index == null) {
            index = shared.index();
        }
        int[] found = index.meeting(windowOf(sample));
        List<Footprint> near = new ArrayList<>();
        for (int k = 0; k < found.length; k++) {
            Footprint triangle = of(found[k]);
            if ((k == 0 || found[k] != found[k - 1]) && isWithinReach(triangle, sample, column, row)) {
                near.add(triangle);
            }
        }
        return near;
    }

    /** Whether it is among those {@link #near} a sample. This looks at no other triangle. */
    public boolean isNear(Footprint triangle, int column, int row) {
        Neighbourhood sample = area().around(column, row);
        return sample != null && isWithinReach(triangle, sample, column, row) && triangle.meets(windowOf(sample));
    }

    private static boolean isWithinReach(Footprint triangle, Neighbourhood sample, int column, int row) {
        return !triangle.isBeside(sample, REACH + ROUNDING) && triangle.distanceTo(column, row) <= REACH;
    }

    private SampleBox windowOf(Neighbourhood sample) {
        return area().cellsAround(sample, REACH + ROUNDING);
    }
}
