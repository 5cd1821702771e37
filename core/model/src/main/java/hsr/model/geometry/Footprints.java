package hsr.model.geometry;

import hsr.model.Job;
import java.util.ArrayList;
import java.util.List;

/** Finds the {@link Footprint}s near a sample. Not for sharing between threads. */
public final class Footprints {
    /** How far from a sample, in samples, a triangle still counts as near it. */
    public static final double REACH = 0.5;

    private static final int CELL_SIDE = 8;
    private static final int KEPT = 1 << 16;

    private final Projection projection;
    private final double depthOrigin;
    private final Tiles cells;
    private final SampleBox[] boxes;

    /** Exact forms are large, so only recent footprints are kept. */
    private final Footprint[] recent = new Footprint[KEPT];

    public Footprints(Projection projection) {
        this(projection, 0);
    }

    /** Their depths are the model's, less an origin such as {@link SightLines#origin}. */
    public Footprints(Projection projection, double depthOrigin) {
        this.projection = projection;
        this.depthOrigin = depthOrigin;
        boxes = new SampleBox[projection.scene().triangleCount()];
        for (int triangle = 0; triangle < boxes.length; triangle++) {
            boxes[triangle] = new Footprint(projection, triangle, depthOrigin).box();
        }
        cells = new Tiles(
                projection.view(),
                projection.scene().triangleCount(),
                triangle -> boxes[triangle],
                CELL_SIDE,
                CELL_SIDE,
                new Job());
    }

    public Footprint of(int triangle) {
        Footprint footprint = recent[triangle % KEPT];
        if (footprint == null || footprint.triangle() != triangle) {
            footprint = new Footprint(projection, triangle, depthOrigin);
            recent[triangle % KEPT] = footprint;
        }
        return footprint;
    }

    /** The triangles within {@link #REACH} of a sample, in the order of the scene. */
    public List<Footprint> near(int column, int row) {
        List<Footprint> near = new ArrayList<>();
        cells.forEachTriangle(cells.tileAt(column, row), triangle -> {
            if (boxes[triangle].holds(column, row) && of(triangle).distanceTo(column, row) <= REACH) {
                near.add(of(triangle));
            }
        });
        return near;
    }
}
