package hsr.drawing.lines;

import hsr.drawing.geometry.HalfSpace;
import hsr.drawing.geometry.Sweep;
import hsr.drawing.repair.RepairedSurface;
import hsr.drawing.repair.Sheet;
import hsr.model.Job;
import hsr.model.Vector3;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Where a plane cuts a repaired surface. Neighbouring triangles' cuts end in the very same point. */
public final class Cuts {
    /** Takes a cut, which runs in its triangle's winding round the part that is kept. */
    @FunctionalInterface
    public interface Action {
        void on(int triangle, Vector3 from, Vector3 to);
    }

    private Cuts() {}

    /** The triangles that may reach the plane. */
    static void forEachNear(RepairedSurface surface, HalfSpace kept, IntConsumer action) {
        new Sweep().within(0).inPlane(kept.normal(), kept.offset()).forEach(surface.tree(), action);
    }

    /**
     * Coarse rounding tilts a face that lay in an oblique plane, which would then cut a part of it. So the plane moves,
     * by less than a rounding step, until all of the face is taken away. Across an axis, rounding tilts nothing.
     */
    public static HalfSpace clearOfRoundedFaces(RepairedSurface surface, HalfSpace kept) {
        Vector3 normal = kept.normal();
        double spread = Math.abs(normal.x()) + Math.abs(normal.y()) + Math.abs(normal.z());
        if (spread == 1) {
            return kept;
        }
        DoubleSummaryStatistics depths = new DoubleSummaryStatistics();
        depths.accept(0);
        forEachNear(surface, kept, triangle -> {
            Sheet sheet = surface.welded().sheetOf(triangle);
            // Each coordinate is off by half a step at most, which is a quarter of the reach.
            double doubt = Math.min(surface.facets().reachOf(triangle), spread * sheet.reach() / 4);
            DoubleSummaryStatistics heights = IntStream.range(0, 3)
                    .mapToDouble(corner -> kept.heightOf(surface.facets().cornerOf(triangle, corner)))
                    .summaryStatistics();
            if (Math.max(heights.getMax(), -heights.getMin()) <= doubt
                    && heights.getMax() - heights.getMin() > sheet.tolerance()) {
                depths.accept(heights.getMax());
            }
        });
        return new HalfSpace(normal, kept.offset() - depths.getMax(), kept.mostTolerance());
    }

    public static void forEach(RepairedSurface surface, HalfSpace kept, Job job, Action action) {
        forEachNear(surface, kept, triangle -> {
            job.checkpoint();
            double tolerance = surface.welded().sheetOf(triangle).tolerance();
            for (List<Vector3> cut : kept.cutsOf(surface.adjacency().rimOf(triangle), tolerance)) {
                action.on(triangle, cut.get(0), cut.get(1));
            }
        });
    }
}
