package hsr.algorithm.scanline;

import hsr.algorithm.scanline.narration.Narrator;
import hsr.model.Algorithm;
import hsr.model.Counters;
import hsr.model.Counts;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Parameters;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Projection;
import hsr.model.tile.Tile;
import hsr.model.tile.Tiling;
import java.util.List;
import java.util.Map;

/** Walks each scan line from edge to edge, with a flag for each surface that it is inside. */
public final class ScanLine implements Algorithm {
    /** The published steps, on one thread's bands. */
    private static final class Steps {
        private final boolean checksCrossings;
        private final Projection projection;
        private final IdImage image;
        private final Job job;
        private final DepthOrder order;
        private final int[] scratch;
        private final Counters<Work> work;

        void scan(Tile band) {
            EdgeTable table = new EdgeTable(projection, band, job);
            work.add(Work.EDGES, table.edgeCount());
            ActiveEdgeList active = new ActiveEdgeList(table, scratch);
            Flags flags = new Flags(table.surfaces().size());
            Narrator narrator = Narrator.of(job.trace(), table, active, flags);
            SpanPainter painter = new SpanPainter(table, checksCrossings, order, image, work, narrator);
            narrator.filed();
            for (int row = table.band.top(); row < table.band.bottom(); row++) {
                job.checkpoint();
                active.advanceTo(row);
                narrator.advancedTo(row);
                for (int k = 0; k < active.size(); k++) {
                    flags.flip(table.surfaceOf(active.edge(k)));
                    narrator.flipped(k);
                    if (flags.count() > 0 && active.column(k) < active.column(k + 1)) {
                        paintSpan(row, active, k, flags, painter);
                    }
                }
            }
        }

        private void paintSpan(int row, ActiveEdgeList active, int place, Flags flags, SpanPainter painter) {
            job.checkpoint();
            int start = active.column(place);
            int end = active.column(place + 1);
            long before = work.get(Work.DEPTH_COMPARISONS);
            painter.paint(row, active.edge(place), start, end, flags);
            job.workMap().add(row, start, end, 1 + work.get(Work.DEPTH_COMPARISONS) - before);
        }

        Steps(boolean checksCrossings, Projection projection, IdImage image, Job job) {
            this.checksCrossings = checksCrossings;
            this.projection = projection;
            this.image = image;
            this.job = job;
            order = new DepthOrder(projection);
            scratch = new int[image.columns() + 2];
            work = job.counters(Work.class);
        }
    }

    public enum Work {
        @Counts("entries in the edge tables")
        EDGES,
        @Counts("stretches between two edges with a flag on")
        SPANS,
        @Counts("comparisons of two surfaces")
        DEPTH_COMPARISONS,
        @Counts("spans with several flags on that took the last line's answer")
        SPANS_REUSED,
        @Counts("changes of the visible surface inside a span")
        CROSSINGS
    }

    private final boolean checksCrossings;

    public ScanLine() {
        this(true);
    }

    private ScanLine(boolean checksCrossings) {
        this.checksCrossings = checksCrossings;
    }

    @Override
    public String name() {
        return "scan-line";
    }

    @Override
    public String summary() {
        return checksCrossings
                ? "walks an active edge list along each line, with a flag for each surface"
                : "the textbook scan-line method: wrong where faces cross";
    }

    @Override
    public String departures() {
        return checksCrossings
                ? "spans are divided where faces cross, so a line's answer is reused only once it is proven to hold"
                : "coverage and clipping are exact";
    }

    @Override
    public List<String> steps() {
        return Narrator.steps();
    }

    @Override
    public Map<String, String> counterMeanings() {
        return Counters.meaningsOf(Work.class);
    }

    @Override
    public ScanLine with(Parameters parameters) {
        return new ScanLine(parameters.choice("crossings", "on", "off").equals("on"));
    }

    @Override
    public List<String> variants() {
        return List.of("scan-line:crossings=off");
    }

    @Override
    public boolean isExact() {
        return checksCrossings;
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        return Tiling.inBands(
                scene, (projection, image, frame) -> new Steps(checksCrossings, projection, image, frame)::scan);
    }
}
