package hsr.model.geometry;

import static hsr.model.filter.Rounding.UNIT;

import hsr.model.Culling;
import hsr.model.filter.ExactWork;
import hsr.model.filter.Rounding;
import hsr.model.screen.PackedVertexInfo;
import hsr.model.screen.ScreenTransform;

/**
 * The samples of a window that a triangle covers, as spans with certified depths. Each thread needs its own, and uses
 * it for triangle after triangle.
 *
 * <p>It gives what an {@link Outline} would. A plain triangle is scanned straight from its vertices, with none of that
 * set-up; where the doubles leave a doubt, the outline takes over.
 */
public final class Raster {

    /** Past this error in a sample's weights, the triangle is too nearly edge-on for a plane through its corners. */
    private static final double WORST_WEIGHT = 0x1p-10;

    private static final int NOT_PLAIN = -1;

    private final Projection projection;

    private final Tracer tracer;
    private final Outline outline = new Outline();
    private final Spans spans;

    /** For each span: its row, its start and its end. */
    private final int[] places;

    /** Those of the lower and the upper short edge. */
    private final double[] shortSlopes = new double[2];

    private final boolean mayCull;
    /** Their places in the projection. */
    private final int[] corners = new int[3];

    private int triangle;

    // Of the highest and the middle corner: 4 times the first row below it, plus its number.
    private int highestKey;
    private int middleKey;

    /** The corners' packed info joined by a bitwise or, which holds their largest errors. */
    private long errors;

    private int left;
    private int right;
    private int top;
    private int bottom;

    // The depth plane: its value at (x, y), and its slopes.
    private double x;
    private double y;
    private double depth;
    private double step;
    private double perRow;
    private double error;

    // The middle and the lowest corner. The highest is at (x, y).
    private double middleX;
    private double middleY;
    private double middleDepth;
    private double lowestX;
    private double lowestY;
    private double lowestDepth;

    /** Room for windows of up to this many rows. */
    public Raster(Projection projection, int windowRows) {
        this.projection = projection;

        mayCull = projection.view().culling() != Culling.NONE;
        tracer = new Tracer(projection);
        spans = new Spans(windowRows);
        places = new int[3 * windowRows];
    }

    /** Takes up a triangle, and returns whether its box has samples in the window. */
    public boolean aim(int triangle, SampleBox window) {
        this.triangle = triangle;
        projection.fetch(triangle);
        int first = projection.placeOf(triangle, 0);
        int second = projection.placeOf(triangle, 1);
        int third = projection.placeOf(triangle, 2);
        long atFirst = projection.infoAt(first);
        long atSecond = projection.infoAt(second);
        long atThird = projection.infoAt(third);
        if ((PackedVertexInfo.flags(atFirst | atSecond | atThird) & Projection.NOT_PLAIN) != 0) {
            return aimAtClipped(window);
        }
        // Sorting keys takes no branch that could be mispredicted.
        int firstKey = 4 * PackedVertexInfo.row(atFirst);
        int secondKey = 4 * PackedVertexInfo.row(atSecond) + 1;
        int thirdKey = 4 * PackedVertexInfo.row(atThird) + 2;
        int highest = Math.min(firstKey, Math.min(secondKey, thirdKey));
        int lowest = Math.max(firstKey, Math.max(secondKey, thirdKey));
        highestKey = highest;
        middleKey = firstKey + secondKey + thirdKey - highest - lowest;
        corners[2] = third;
        corners[1] = second;
        corners[0] = first;
        errors = atFirst | atSecond | atThird;
        left = Math.max(
                window.left(),
                Math.min(
                        PackedVertexInfo.column(atFirst),
                        Math.min(PackedVertexInfo.column(atSecond), PackedVertexInfo.column(atThird))));
        right = Math.min(
                window.right(),
                Math.max(
                        PackedVertexInfo.column(atFirst),
                        Math.max(PackedVertexInfo.column(atSecond), PackedVertexInfo.column(atThird))));
        top = Math.max(window.top(), highest >> 2);
        bottom = Math.min(window.bottom(), lowest >> 2);
        return ((left - right) & (top - bottom)) < 0;
    }

    private boolean aimAtClipped(SampleBox window) {
        SampleBox box = projection.samplesAround(triangle).within(window);
        highestKey = NOT_PLAIN;
        left = box.left();
        right = box.right();
        top = box.top();
        bottom = box.bottom();
        return !box.isEmpty();
    }

    /** The part of the triangle's box that is in the window. */
    public SampleBox box() {
        return new SampleBox(left, right, top, bottom);
    }

    public int boxArea() {
        return (right - left) * (bottom - top);
    }

    private void loadCorners(int a, int b, int c) {
        projection.fetch(triangle);
        x = projection.xAt(a);
        y = projection.yAt(a);
        depth = projection.depthAt(a);
        middleX = projection.xAt(b);
        middleY = projection.yAt(b);
        middleDepth = projection.depthAt(b);
        lowestX = projection.xAt(c);
        lowestY = projection.yAt(c);
        lowestDepth = projection.depthAt(c);
    }

    /** No sample of the triangle is nearer than this. */
    public double nearestDepth() {
        projection.fetch(triangle);
        return highestKey == NOT_PLAIN
                ? projection.nearestDepthOf(triangle)
                : projection.nearestDepthOf(corners[0], corners[1], corners[2], errors);
    }

    /** Finds the spans, from the top down, and returns how many there are. None is empty. */
    public int scan() {
        int count = highestKey == NOT_PLAIN ? -1 : scanPlain();
        return count >= 0 ? count : scanOutline();
    }

    private int scanOutline() {
        if (!tracer.trace(triangle, outline)) {
            return 0;
        }
        spans.scan(outline, left, right, top, bottom);
        DepthPlane plane = outline.depth();
        x = plane.x;
        y = plane.y;
        depth = plane.depth;
        step = plane.perColumn;
        perRow = plane.perRow;
        error = plane.error();
        int count = 0;
        for (int row = spans.top(); row < spans.bottom(); row++) {
            count = put(count, row, spans.start(row), spans.end(row));
        }
        return count;
    }

    /** Returns -1 where the doubles leave a doubt. The corners a, b and c go down the screen. */
    private int scanPlain() {
        int highest = highestKey & 3;
        int middle = middleKey & 3;
        int a = corners[highest];
        int b = corners[middle];
        int c = corners[3 - highest - middle];
        double e = PackedVertexInfo.error(errors);
        loadCorners(a, b, c);
        double area = fitDepth(e, PackedVertexInfo.depthError(errors));
        if (Double.isNaN(area)) {
            return -1;
        }
        if (mayCull && projection.cullsBackOf(triangle) && (area > 0) == (middle == (highest + 1) % 3)) {
            return 0;
        }
        return scanRows(middleKey >> 2, e);
    }

    /** Sets the depth plane, and returns twice the area, which is positive if a, b and c appear clockwise; or NaN. */
    private double fitDepth(double e, double depthError) {
        double bx = middleX - x;
        double by = middleY - y;
        double cx = lowestX - x;
        double cy = lowestY - y;
        double towardsB = middleDepth - depth;
        double towardsC = lowestDepth - depth;
        double area = bx * cy - by * cx;
        double inverse = 1 / area;
        step = (towardsB * cy - towardsC * by) * inverse;
        perRow = (towardsC * bx - towardsB * cx) * inverse;

        // Let R = |bx| + |by| + |cx| + |cy|, D = |towardsB| + |towardsC|, and W = areaError / |area| ≥ 4eR / |area|.
        // 1. A covered sample is a mean of the true corners, with weights from 0 to 1.
        // 2. The same mean of the rounded corners lies within e of it, and has its depth within depthError.
        // 3. Moving by e changes the weights of b and c by eR / |area| ≤ W / 4, so the plane's value by WD / 4.
        // 4. The area is rounded by at most eR, which scales the slopes by W / 4: another WD / 4.
        // 5. Rounding and using the slopes costs 4u · DR / |area| over a way of R. Since uR ≤ e, that is WD.
        // 6. So 5WD is ample while W is small. Depths are at most 1 in size, so 32u cover the sums here and in the
        //    caller, and 4u each step along a span.
        double weightError =
                Rounding.areaError(e, Math.abs(bx) + Math.abs(by) + Math.abs(cx) + Math.abs(cy)) * Math.abs(inverse);
        error = 5 * weightError * (Math.abs(towardsB) + Math.abs(towardsC))
                + depthError
                + (32 + 4 * (right - left)) * UNIT;
        ExactWork.ask();
        return weightError < WORST_WEIGHT ? area : Double.NaN;
    }

    /** Each row runs from the long edge ac to the upper edge ab, or from the middle row on to the lower edge bc. */
    private int scanRows(int middleRow, double e) {
        double bx = middleX;
        double by = middleY;
        double longSlope = (lowestX - x) / (lowestY - y);
        shortSlopes[1] = (bx - x) / (by - y);
        shortSlopes[0] = (lowestX - bx) / (lowestY - by);
        double longError = Edge.errorOf(longSlope, e);
        int count = 0;

        for (int row = top; row < bottom; row++) {
            double shortSlope = shortSlopes[(row - middleRow) >>> 31];
            double onLong = x + longSlope * (row - y);
            double onShort = bx + shortSlope * (row - by);
            int one = (int) Math.ceil(onLong);
            int other = (int) Math.ceil(onShort);
            ExactWork.ask();
            if (!(Math.abs(onLong - Math.rint(onLong)) > longError
                    && Math.abs(onShort - Math.rint(onShort)) > Edge.errorOf(shortSlope, e))) {
                if (!isOnGrid()) {
                    return -1;
                }
                one = Edge.columnOnGrid(x, y, lowestX - x, lowestY - y, row);
                other = row < middleRow
                        ? Edge.columnOnGrid(x, y, bx - x, by - y, row)
                        : Edge.columnOnGrid(bx, by, lowestX - bx, lowestY - by, row);
            }
            count = put(count, row, Math.max(left, Math.min(one, other)), Math.min(right, Math.max(one, other)));
        }
        return count;
    }

    private boolean isOnGrid() {
        long common = projection.infoAt(corners[0]) & projection.infoAt(corners[1]) & projection.infoAt(corners[2]);
        return (PackedVertexInfo.flags(common) & ScreenTransform.ON_GRID) != 0;
    }

    /** Returns the new count, which leaves out an empty span. */
    private int put(int count, int row, int start, int end) {
        places[3 * count] = row;
        places[3 * count + 1] = start;
        places[3 * count + 2] = end;
        return count + (int) (((long) start - end) >>> 63);
    }

    public int row(int span) {
        return places[3 * span];
    }

    public int start(int span) {
        return places[3 * span + 1];
    }

    /** The column after the span's last sample. */
    public int end(int span) {
        return places[3 * span + 2];
    }

    /** The depth at the span's first sample. */
    public double depth(int span) {
        return depth + perRow * (row(span) - y) + step * (start(span) - x);
    }

    /** The change in depth from one column to the next. */
    public double step() {
        return step;
    }

    /** Each true depth is within this of the one that adding up or multiplying {@link #step} gives. */
    public double error() {
        return error;
    }
}
