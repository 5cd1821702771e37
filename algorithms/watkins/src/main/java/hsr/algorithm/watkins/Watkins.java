package hsr.algorithm.watkins;

import hsr.model.Algorithm;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import hsr.model.geometry.Tiles;

/** Cuts each scan line into the longest spans in which one segment hides the rest. */
public final class Watkins implements Algorithm {
    enum Work {
        /** Active segments, summed over all scan lines. */
        SEGMENTS,
        /** Places that segments moved in the x sort. */
        SORT_MOVES,
        /** Spans with a visible segment. */
        SPANS,
        /** Comparisons of two segments' depth extents. */
        DEPTH_TESTS,
        /** Times that overlapping extents made the search halve two segments. */
        HALVINGS
    }

    @Override
    public String name() {
        return "watkins";
    }

    @Override
    public String summary() {
        return "narrows spans of each line until one segment hides the rest, by a logarithmic depth search";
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
            DepthSearch search = new DepthSearch(projection, work);
            return band -> scan(bands.box(band), new YBuckets(projection, bands, band, job), search, image, job, work);
        });
        return image;
    }

    private static void scan(
            SampleBox band, YBuckets buckets, DepthSearch search, IdImage image, Job job, Counters<Work> work) {
        ActiveSegments active = new ActiveSegments(job, work);
        SpanCull cull = new SpanCull(active);
        SpanFinder finder = new SpanFinder(cull, search);
        for (int row = band.top(); row < band.bottom(); row++) {
            active.advanceTo(row, buckets.takeSegmentsStartingAt(row));
            cull.restart();
            int left = 0;
            while (left < band.right()) {
                job.checkpoint();
                long before = work.get(Work.DEPTH_TESTS);
                SpanFinder.Span span = finder.spanFrom(left, band.right());
                if (span.front() != null) {
                    image.fill(row, left, span.right(), span.front().triangle());
                    work.add(Work.SPANS);
                    job.workMap().add(row, left, span.right(), 1 + work.get(Work.DEPTH_TESTS) - before);
                }
                left = span.right();
            }
        }
    }
}
