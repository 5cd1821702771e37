package hsr.model.geometry;

import hsr.model.Job;
import hsr.model.SamplePositions;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Footprint}s near a sample. Not for sharing between threads. */
public final class Footprints {
    /** How far from a sample, in samples, a triangle still counts as near it. */
    public static final double REACH = 0.5;

    /** Far more than a distance is ever off by. */
    private static final double ROUNDING = 0x1p-10;

    private static final int CELL_SIDE = 8;
    private static final int KEPT = 1 << 16;

    private record Index(List<SampleBox> boxes, Tiles cells) {}

    private final Projection projection;
    private final double depthOrigin;
    private final SampledArea area;
    private @Nullable Index index;

    /** Exact forms are large, so only recent footprints are kept. */
    private final Footprint[] recent = new Footprint[KEPT];

    public Footprints(Projection projection) {
        this(projection, SamplePositions.GRID, 0);
    }

    /** Their depths are the model's, less an origin such as {@link SightLines#origin}. */
    public Footprints(Projection projection, SamplePositions positions, double depthOrigin) {
        this.projection = projection;
        this.depthOrigin = depthOrigin;
        area = new SampledArea(projection.view(), positions);
    }

    /** It visits every triangle, so it waits until it is needed. */
    private Index index() {
        if (index == null) {
            SampleBox[] boxes = new SampleBox[projection.scene().triangleCount()];
            Arrays.setAll(boxes, triangle -> new FlatShape(projection, triangle, area).cellsIn(area));
            Tiles cells = new Tiles(
                    projection.view(), boxes.length, triangle -> boxes[triangle], CELL_SIDE, CELL_SIDE, new Job());
            index = new Index(Arrays.asList(boxes), cells);
        }
        return index;
    }

    public Footprint of(int triangle) {
        Footprint footprint = recent[triangle % KEPT];
        if (footprint == null || footprint.triangle() != triangle) {
            footprint = new Footprint(projection, triangle, depthOrigin, area);
            recent[triangle % KEPT] = footprint;
        }
        return footprint;
    }

    /** The triangles within {@link #REACH} of a sample, in the order of the scene. */
    public List<Footprint> near(int column, int row) {
        Neighbourhood sample = area.around(column, row);
        if (sample == null) {
            return List.of();
        }
        SampleBox window = area.cellsAround(sample, REACH + ROUNDING);
        Index known = index();
        SortedSet<Integer> found = new TreeSet<>();
        for (int y = window.top() & -CELL_SIDE; y < window.bottom(); y += CELL_SIDE) {
            for (int x = window.left() & -CELL_SIDE; x < window.right(); x += CELL_SIDE) {
                known.cells.forEachTriangle(known.cells.tileAt(x, y), triangle -> {
                    if (known.boxes.get(triangle).meets(window)) {
                        found.add(triangle);
                    }
                });
            }
        }
        return found.stream()
                .map(this::of)
                .filter(near -> near.distanceTo(column, row) <= REACH)
                .toList();
    }
}
