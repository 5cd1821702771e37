package hsr.algorithm.zbuffer;

import static hsr.algorithm.zbuffer.DepthTile.SIDE;
import static hsr.algorithm.zbuffer.DepthTile.SIDE_BITS;

import hsr.algorithm.zbuffer.TileLists.Chunk;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The tiny triangles in a run of the scene, sorted into tiles. Fetching their vertices again for a tile would cost more
 * than all the rest, so what a tile needs is noted as the scene streams past.
 *
 * <p>Of one that faces the eye, that is its samples with their depths. One that faces away is likely to be hidden, so
 * only its box and its nearest depth are noted. It is scanned last of all, unless the buffer then hides it.
 */
final class Specks {
    private static final int LARGEST_BOX = 32;

    /** All samples are tested with the largest error among them, so a sliver must not be one of them. */
    private static final double WORST_ERROR = 0x1p-26;

    private static final int SAMPLE_BITS = 2 * SIDE_BITS;

    private final Raster raster;
    private final SampleBox image;
    private final int tilesAcross;

    /** The place of each is that of a sample in its tile. */
    private final TileLists samples;

    /** The place of each is that of its box's first sample, and above that, that of its last. */
    private final TileLists backs;

    private double error;

    /** When the bytes are used up, tiny triangles go the way of the others. */
    Specks(Projection projection, AtomicLong bytesLeft) {
        raster = new Raster(projection, LARGEST_BOX);
        image = SampleBox.of(projection.view());
        tilesAcross = (image.right() - 1) / SIDE + 1;
        samples = new TileLists(image.squareCount(SIDE), SAMPLE_BITS, bytesLeft);
        backs = new TileLists(image.squareCount(SIDE), 2 * SAMPLE_BITS, bytesLeft);
    }

    /** Returns whether it has dealt with the triangle. */
    boolean take(int triangle) {
        if (!raster.aim(triangle, image)) {
            return true;
        }
        return raster.boxArea() <= LARGEST_BOX && ((raster.seemsToFaceAway() && putOff(triangle)) || scan(triangle));
    }

    private boolean putOff(int triangle) {
        SampleBox box = raster.box();
        int tile = tileAt(box.left(), box.top());
        if (tile != tileAt(box.right() - 1, box.bottom() - 1) || backs.isFull()) {
            return false;
        }
        // No depth in view is below -1.
        backs.add(
                tile,
                Math.max(-1, raster.nearestDepth()),
                triangle,
                sampleAt(box.left(), box.top()) | sampleAt(box.right() - 1, box.bottom() - 1) << SAMPLE_BITS);
        return true;
    }

    private boolean scan(int triangle) {
        int spans = raster.scan();
        if (spans > 0 && (raster.error() > WORST_ERROR || samples.isFull())) {
            return false;
        }
        for (int span = 0; span < spans; span++) {
            error = Math.max(error, raster.error());
            double depth = raster.depth(span);
            int row = raster.row(span);
            int column = raster.start(span);
            do {
                samples.add(tileAt(column, row), depth, triangle, sampleAt(column, row));
                depth += raster.step();
            } while (++column < raster.end(span));
        }
        return true;
    }

    private int tileAt(int column, int row) {
        return (row >> SIDE_BITS) * tilesAcross + (column >> SIDE_BITS);
    }

    private static int sampleAt(int column, int row) {
        return (row & (SIDE - 1)) << SIDE_BITS | (column & (SIDE - 1));
    }

    boolean reach(int tile) {
        return samples.first(tile) != null || backs.first(tile) != null;
    }

    void drawSamples(int tile, CoarseTile buffer) {
        for (Chunk chunk = samples.first(tile); chunk != null; chunk = chunk.next) {
            buffer.drawSamples(chunk, error + samples.depthStep());
        }
    }

    void drawBacks(int tile, CoarseTile buffer) {
        for (Chunk chunk = backs.first(tile); chunk != null; chunk = chunk.next) {
            for (int entry = 0; entry < chunk.size; entry++) {
                int place = chunk.place(entry);
                buffer.drawUnlessHidden(
                        chunk.triangle(entry),
                        place & ((1 << SAMPLE_BITS) - 1),
                        place >> SAMPLE_BITS,
                        chunk.depth(entry));
            }
        }
    }
}
