package hsr.algorithm.abuffer;

import hsr.algorithm.abuffer.ABuffer.Work;
import hsr.algorithm.abuffer.narration.Narrator;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.IntList;
import hsr.model.Job;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Filler;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Paints the visible triangles of each finished pixel. */
final class Resolver {
    private final PixelGrid grid;
    private final Pixels pixels;

    private final Filler.Canvas output;
    private final Narrator narrator;
    private final Job job;
    private final Counters<Work> work;
    private final DepthOrder order;
    private final DepthQueue queue;

    /** Fragments that are all behind those resolved so far and before the rest, but in doubt among themselves. */
    private final IntList cluster = new IntList();

    /** For each sample of the pixel in hand, its triangles so far. */
    private final IntList[] layers = new IntList[Integer.SIZE];

    Resolver(Projection projection, PixelGrid grid, Pixels pixels, Filler.Canvas output, Narrator narrator, Job job) {
        this.grid = grid;
        this.pixels = pixels;

        this.output = output;
        this.narrator = narrator;
        this.job = job;
        work = job.counters(Work.class);
        order = new DepthOrder(projection);
        queue = new DepthQueue(pixels);
        Arrays.setAll(layers, sample -> new IntList());
    }

    void resolve(SampleBox tile) {
        for (int down = 0; down < PixelGrid.TILE_SIDE; down++) {
            for (int across = 0; across < PixelGrid.TILE_SIDE; across++) {
                int pixel = down * PixelGrid.TILE_SIDE + across;
                int left = tile.left() + across * grid.across();
                int top = tile.top() + down * grid.down();
                if (pixels.head(pixel) != Pixels.END) {
                    resolveList(pixel, left, top);
                } else if (pixels.entry(pixel) != IdImage.NOTHING) {
                    paintWhole(pixels.entry(pixel), left, top);
                    narrator.resolvedWhole(pixel);
                }
            }
        }
        work.add(Work.LIST_BYTES, pixels.listBytes());
    }

    private void paintWhole(int triangle, int left, int top) {
        work.add(Work.SINGLE_ENTRIES);
        for (int row = top; row < top + grid.down(); row++) {
            output.paint(row, left, left + grid.across(), triangle);
        }
    }

    private void resolveList(int pixel, int left, int top) {
        job.checkpoint();
        work.add(Work.LISTS);
        pixels.listEntry(pixel);
        queue.load(pixel);
        narrator.sorted(pixel);
        // Carpenter's search mask: the samples that no opaque fragment has taken yet.
        int open = grid.wholeMask();
        int touched = 0;
        while (open != 0 && !queue.isEmpty()) {
            int reached = takeCluster() & open;
            touched |= reached;
            for (int rest = reached; rest != 0; rest &= rest - 1) {
                int sample = Integer.numberOfTrailingZeros(rest);
                if (addLayers(sample, left + sample % grid.across(), top + sample / grid.across())) {
                    open &= ~(1 << sample);
                }
            }
            narrator.gave(cluster, reached, open, layers);
        }
        for (int rest = touched; rest != 0; rest &= rest - 1) {
            int sample = Integer.numberOfTrailingZeros(rest);
            int column = left + sample % grid.across();
            for (int k = layers[sample].size() - 1; k >= 0; k--) {
                output.paint(top + sample / grid.across(), column, column + 1, layers[sample].get(k));
            }
            layers[sample].clear();
        }
    }

    /** Takes fragments from the front until there is a gap in depth, and returns the samples that they cover. */
    private int takeCluster() {
        cluster.clear();
        int coverage = 0;
        double far = Double.NEGATIVE_INFINITY;
        do {
            int fragment = queue.takeNearest();
            cluster.add(fragment);
            coverage |= pixels.coverage(fragment);
            far = Math.max(far, pixels.far(fragment));
        } while (queue.nearestLeft() <= far);
        return coverage;
    }

    /** Adds what the cluster shows at one sample, and returns whether nothing behind it can be seen. */
    private boolean addLayers(int sample, int column, int row) {
        int blocker = Pixels.END;
        boolean hasClear = false;
        for (int k = 0; k < cluster.size(); k++) {
            int fragment = cluster.get(k);
            hasClear |= !pixels.isOpaque(fragment);
            if (covers(fragment, sample) && pixels.isOpaque(fragment) && isBefore(fragment, blocker, column, row)) {
                blocker = fragment;
            }
        }
        if (hasClear) {
            addClearLayers(sample, blocker, column, row);
        }
        if (blocker != Pixels.END) {
            layers[sample].add(pixels.triangle(blocker));
        }
        return blocker != Pixels.END;
    }

    private void addClearLayers(int sample, int blocker, int column, int row) {
        List<Integer> clear = new ArrayList<>();
        for (int k = 0; k < cluster.size(); k++) {
            int fragment = cluster.get(k);
            if (covers(fragment, sample) && !pixels.isOpaque(fragment) && isBefore(fragment, blocker, column, row)) {
                clear.add(fragment);
            }
        }
        clear.sort((a, b) -> a.equals(b) ? 0 : isBefore(a, b, column, row) ? -1 : 1);
        clear.forEach(fragment -> layers[sample].add(pixels.triangle(fragment)));
    }

    private boolean covers(int fragment, int sample) {
        return (pixels.coverage(fragment) >>> sample & 1) != 0;
    }

    private boolean isBefore(int fragment, int other, int column, int row) {
        if (other == Pixels.END || pixels.far(fragment) < pixels.near(other)) {
            return true;
        }
        if (pixels.near(fragment) > pixels.far(other)) {
            return false;
        }
        work.add(Work.CLOSE_CALLS);
        boolean wins = order.winsCloseCall(pixels.triangle(fragment), pixels.triangle(other), column, row);
        narrator.settledCloseCall(fragment, other, column, row, wins);
        return wins;
    }
}
