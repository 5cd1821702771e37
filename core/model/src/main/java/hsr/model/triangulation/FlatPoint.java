package hsr.model.triangulation;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import java.util.Arrays;

/** A polygon's corner seen along its normal, in exact coordinates that are at most 1 in size. */
final class FlatPoint {
    /** Rounded coordinates are within 1.01u, so a difference of two is within 4.1u after its own rounding. */
    private static final double DIFFERENCE_ERROR = 5 * UNIT;

    private final Dyadic s;
    private final Dyadic t;
    private final int sScale;
    private final int tScale;
    private final double roundedS;
    private final double roundedT;

    private FlatPoint(Dyadic s, Dyadic t, int sScale, int tScale) {
        this.s = s;
        this.t = t;
        this.sScale = sScale;
        this.tScale = tScale;
        roundedS = s.rounded(sScale);
        roundedT = t.rounded(tScale);
    }

    /** The corners in two axes at right angles to the normal, such that anticlockwise about it is a left turn. */
    static FlatPoint[] seenAlong(ExactVector normal, ExactVector[] corners) {
        boolean alongX = normal.x().magnitude() == normal.directionMagnitude();
        ExactVector sAxis = normal.cross3(ExactVector.of(alongX ? 0 : 1, alongX ? 1 : 0, 0, 0));
        ExactVector tAxis = normal.cross3(sAxis);
        Dyadic[] s = along(sAxis, corners);
        Dyadic[] t = along(tAxis, corners);
        int sScale = Arrays.stream(s).mapToInt(Dyadic::magnitude).max().orElseThrow();
        int tScale = Arrays.stream(t).mapToInt(Dyadic::magnitude).max().orElseThrow();
        FlatPoint[] points = new FlatPoint[corners.length];
        Arrays.setAll(points, k -> new FlatPoint(s[k], t[k], sScale, tScale));
        return points;
    }

    private static Dyadic[] along(ExactVector axis, ExactVector[] corners) {
        Dyadic start = axis.dot(corners[0]);
        return Arrays.stream(corners)
                .map(corner -> axis.dot(corner).minus(start))
                .toArray(Dyadic[]::new);
    }

    FlatPoint halfwayTo(FlatPoint other) {
        Dyadic half = Dyadic.of(0.5);
        return new FlatPoint(s.plus(other.s).times(half), t.plus(other.t).times(half), sScale, tScale);
    }

    /** As high as this, and right of every corner. */
    FlatPoint atRightBorder() {
        return new FlatPoint(Dyadic.ONE.timesPowerOfTwo(sScale), t, sScale, tScale);
    }

    double roundedS() {
        return roundedS;
    }

    double roundedT() {
        return roundedT;
    }

    /** An order in which the points of any one line follow each other. */
    static int compare(FlatPoint a, FlatPoint b) {
        int across = a.s.minus(b.s).signum();
        return across != 0 ? across : a.t.minus(b.t).signum();
    }

    boolean isHigherThan(FlatPoint other) {
        double rise = roundedT - other.roundedT;
        return Math.abs(rise) > DIFFERENCE_ERROR ? rise > 0 : t.minus(other.t).signum() > 0;
    }

    /** 1 if the way from a through b to c turns left, -1 if right, 0 if they are in a line. */
    static int turn(FlatPoint a, FlatPoint b, FlatPoint c) {
        if (a == c || b == c) {
            return 0;
        }
        double bs = b.roundedS - a.roundedS;
        double bt = b.roundedT - a.roundedT;
        double cs = c.roundedS - a.roundedS;
        double ct = c.roundedT - a.roundedT;
        double area = bs * ct - bt * cs;
        // Each difference's error counts times the other factor. Rounding adds 2u of each product, whose factors are at
        // most 2, so doubling the first bound covers it.
        double reach = Math.abs(bs) + Math.abs(bt) + Math.abs(cs) + Math.abs(ct) + 2 * DIFFERENCE_ERROR;
        if (Math.abs(area) > 2 * DIFFERENCE_ERROR * reach + TINY) {
            return area > 0 ? 1 : -1;
        }
        return ExactVector.minor(b.s.minus(a.s), b.t.minus(a.t), c.s.minus(a.s), c.t.minus(a.t))
                .signum();
    }
}
