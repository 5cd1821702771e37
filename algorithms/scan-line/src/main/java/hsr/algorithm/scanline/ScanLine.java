package hsr.algorithm.scanline;

import hsr.model.Algorithm;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Tiles;

/** Walks each scan line from edge to edge, with a flag for each surface that it is inside. */
public final class ScanLine implements Algorithm {
    enum Work {
        /** Entries in all bands' edge tables. */
        EDGES,
        /** Stretches between two edges with a flag on. */
        SPANS,
        /** Comparisons of two surfaces' depths. */
        DEPTH_COMPARISONS,
        /** Spans with several flags on that took the last line's answer. */
        SPANS_REUSED,
        /** Changes of the visible surface inside a span. */
        CROSSINGS
    }

    @Override
    public String name() {
        return "scan-line";
    }

    @Override
    public String summary() {
        return "walks an active edge list along each line, with a flag for each surface";
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        return (view, frame) -> render(scene, view, frame);
    }

    private static IdImage render(Scene scene, View view, Job job) {
        Projection projection = Projection.inParallel(scene, view, job);
        Tiles bands = Tiles.bands(projection, job);
        IdImage image = new IdImage(view);
        job.inParallel(bands.count(), () -> {
            Counters<Work> work = job.counters(Work.class);
            DepthOrder order = new DepthOrder(projection);
            int[] scratch = new int[view.columns() + 2];
            return band -> {
                EdgeTable table = new EdgeTable(projection, bands, band, job);
                work.add(Work.EDGES, table.edgeCount());
                scan(table, new ActiveEdgeList(table, scratch), new SpanPainter(table, order, image, work), job, work);
            };
        });
        return image;
    }

    private static void scan(
            EdgeTable table, ActiveEdgeList active, SpanPainter painter, Job job, Counters<Work> work) {
        Flags flags = new Flags(table.surfaces().size());
        for (int row = table.band.top(); row < table.band.bottom(); row++) {
            job.checkpoint();
            active.advanceTo(row);
            for (int k = 0; k < active.size(); k++) {
                flags.flip(table.surfaceOf(active.edge(k)));
                if (flags.count() > 0 && active.column(k) < active.column(k + 1)) {
                    job.checkpoint();
                    long before = work.get(Work.DEPTH_COMPARISONS);
                    painter.paint(row, active.edge(k), active.column(k), active.column(k + 1), flags);
                    job.workMap()
                            .add(
                                    row,
                                    active.column(k),
                                    active.column(k + 1),
                                    1 + work.get(Work.DEPTH_COMPARISONS) - before);
                }
            }
        }
    }
}
