package hsr.algorithm.meshlet;

import static hsr.model.filter.Rounding.UNIT;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.filter.ExactWork;
import hsr.model.geometry.SampleBox;
import java.util.Arrays;

/** Draws tiny triangles sample by sample, from their weights. For these, any set-up would cost more than it saves. */
final class SampleRasteriser {
    /** The most columns and rows in the box of a tiny triangle. */
    static final int LARGEST = 4;

    /** Where the area is within this many errors of 0, the weights are too poor for depths. */
    private static final double THINNEST = 0x1p12;

    /** By the columns and rows of a box: a bit for each of its samples, with 4 to a row. */
    private static final int[] SAMPLES = new int[LARGEST * LARGEST];

    static {
        Arrays.setAll(SAMPLES, k -> (((2 << (k / LARGEST)) - 1) * 0x1111) & ((16 << (LARGEST * (k % LARGEST))) - 1));
    }

    private final ScreenVertices vertices;
    private final KeyTile tile;
    private final ExactRasteriser exact;
    private final Counters<FrameWork> work;

    SampleRasteriser(ScreenVertices vertices, KeyTile tile, ExactRasteriser exact, Counters<FrameWork> work) {
        this.vertices = vertices;
        this.tile = tile;
        this.exact = exact;
        this.work = work;
    }

    /** Draws a triangle within the part of its box that is in the tile. */
    void draw(int triangle, int corners, int left, int top, int columns, int rows, BoxTransform.Placed placed) {
        ScreenTriangle shape = vertices.triangle(corners);
        // A weight here is twice the area between an edge and the sample.
        // 1. No difference of positions exceeds 5, so R is at most 20, and an area is off by under 81e.
        // 2. The first weight is made from the other two and the whole area, with two more roundings: under 300e.
        // 3. An area that may have the wrong sign is itself within that error of 0.
        double error = 300 * placed.error();
        double area = Math.abs(shape.area());
        double sign = Math.copySign(1, shape.area());
        double bx = shape.bx() * sign;
        double by = shape.by() * sign;
        double cx = shape.cx() * sign;
        double cy = shape.cy() * sign;
        double across = left - shape.x();
        double down = top - shape.y();
        int inside = 0;
        double closest = area;
        for (int rest = SAMPLES[(columns - 1) * LARGEST + rows - 1]; rest != 0; rest &= rest - 1) {
            int bit = Integer.numberOfTrailingZeros(rest);
            double x = across + (bit & 3);
            double y = down + (bit >> 2);
            double ofB = cy * x - cx * y;
            double ofC = bx * y - by * x;
            double least = Math.min(Math.min(ofB, ofC), area - ofB - ofC);
            closest = Math.min(closest, Math.abs(least));
            inside |= (int) (~Double.doubleToRawLongBits(least) >>> 63) << bit;
        }
        ExactWork.ask();
        if (closest <= error || (inside != 0 && area < THINNEST * error)) {
            exact.draw(triangle, new SampleBox(left, left + columns, top, top + rows));
            return;
        }
        if (inside == 0) {
            return;
        }
        // As derived in the model's Raster, the plane is within 1.5WD, where W is 80e / area here. 32u cover the sums.
        double inverse = 1 / area;
        double perB = shape.bDepth() * inverse;
        double perC = shape.cDepth() * inverse;
        double perColumn = cy * perB - by * perC;
        double perRow = bx * perC - cx * perB;
        tile.begin(triangle, error * (Math.abs(perB) + Math.abs(perC)) + placed.depthError() + 32 * UNIT);
        int first = tile.sampleAt(left, top);
        for (; inside != 0; inside &= inside - 1) {
            int bit = Integer.numberOfTrailingZeros(inside);
            work.add(FrameWork.DEPTH_TESTS);
            tile.drawSample(
                    first + (bit >> 2) * KeyTile.SIDE + (bit & 3),
                    KeyTile.fixed(shape.depth() + perColumn * (across + (bit & 3)) + perRow * (down + (bit >> 2))));
        }
    }
}
