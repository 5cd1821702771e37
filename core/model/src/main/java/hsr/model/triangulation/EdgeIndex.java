package hsr.model.triangulation;

import static hsr.model.filter.Rounding.TINY;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the edges of a shrinking outline that may meet a triangle. It is a tree of boxes, each turned to lie along its
 * edges, so that the long, slanted edges of a star are told apart as well as the short ones of a spiral. An edge is
 * named by the corner at which it starts.
 */
final class EdgeIndex {
    private static final int EDGES_A_LEAF = 8;

    /** Cuts stretch the boxes. The tree is built afresh when searches have cost about as much as that does. */
    private static final int VISITS_AN_EDGE = 48;

    /**
     * Coordinates are at most 1 and within 1.01u, so turned ones are below 1.5 and within 6u. The test of a side then
     * rounds by less than 24u for each unit of the side's length. This is 128u.
     */
    private static final double MARGIN = 0x1p-46;

    private final FlatPoint[] points;
    private final int[] next;
    private final Node[] leafOf;
    private final int[] edges;
    private int edgeCount;
    private long visits;
    private Node root;

    /** The array of each corner's successor is shared: the caller changes it, and then calls {@link #cut}. */
    EdgeIndex(FlatPoint[] points, int[] next) {
        this.points = points;
        this.next = next;
        leafOf = new Node[points.length];
        edges = IntStream.range(0, points.length).toArray();
        edgeCount = points.length;
        root = new Node(null, 0, edgeCount);
    }

    /** Notes that the edge from {@code survivor} now passes over the corner {@code tip}. */
    void cut(int survivor, int tip) {
        leafOf[tip].remove(tip);
        edgeCount--;
        for (Node node = leafOf[survivor]; node != null; node = node.parent) {
            node.include(points[next[survivor]]);
        }
        if (visits > (long) VISITS_AN_EDGE * edgeCount) {
            for (int k = 0, edge = survivor; k < edgeCount; k++, edge = next[edge]) {
                edges[k] = edge;
            }
            visits = 0;
            root = new Node(null, 0, edgeCount);
        }
    }

    /** Offers every edge that meets the triangle or its border, and some that do not, until one is accepted. */
    boolean anyNear(FlatPoint a, FlatPoint b, FlatPoint c, IntPredicate accepts) {
        return root.anyNear(a, b, c, accepts);
    }

    /** A box with the axes u and v. */
    private final class Node {
        private final @Nullable Node parent;
        private final int from;
        private int to;
        private @Nullable Node low;
        private @Nullable Node high;
        private double cos = 1;
        private double sin;
        private double leastU = Double.POSITIVE_INFINITY;
        private double mostU = Double.NEGATIVE_INFINITY;
        private double leastV = Double.POSITIVE_INFINITY;
        private double mostV = Double.NEGATIVE_INFINITY;

        Node(@Nullable Node parent, int from, int to) {
            this.parent = parent;
            this.from = from;
            this.to = to;
            turnToPrincipalAxis();
            for (int k = from; k < to; k++) {
                include(points[edges[k]]);
                include(points[next[edges[k]]]);
                leafOf[edges[k]] = this;
            }
            if (to - from > EDGES_A_LEAF) {
                int middle = divide();
                low = new Node(this, from, middle);
                high = new Node(this, middle, to);
            }
        }

        private void turnToPrincipalAxis() {
            FlatPoint origin = points[edges[from]];
            double sumS = 0;
            double sumT = 0;
            double stretch = 0;
            double shear = 0;
            for (int end = 2 * from; end < 2 * to; end++) {
                FlatPoint point = points[end % 2 == 0 ? edges[end / 2] : next[edges[end / 2]]];
                double s = point.roundedS() - origin.roundedS();
                double t = point.roundedT() - origin.roundedT();
                sumS += s;
                sumT += t;
                stretch += s * s - t * t;
                shear += s * t;
            }
            double ends = 2.0 * (to - from);
            double angle = Math.atan2(2 * (shear - sumS * sumT / ends), stretch - (sumS * sumS - sumT * sumT) / ends);
            cos = Math.cos(angle / 2);
            sin = Math.sin(angle / 2);
        }

        /** Parts the edges at the mean along the axis that they span the least of, and returns where. */
        private int divide() {
            double spanU = 0;
            double spanV = 0;
            for (int k = from; k < to; k++) {
                spanU += Math.abs(u(points[edges[k]]) - u(points[next[edges[k]]]));
                spanV += Math.abs(v(points[edges[k]]) - v(points[next[edges[k]]]));
            }
            boolean alongU = spanU * (mostV - leastV) <= (spanV + (to - from) * MARGIN) * (mostU - leastU);
            double sum = 0;
            for (int k = from; k < to; k++) {
                sum += placeOf(edges[k], alongU);
            }
            int middle = from;
            for (int k = from; k < to; k++) {
                int edge = edges[k];
                if (placeOf(edge, alongU) < sum / (to - from)) {
                    edges[k] = edges[middle];
                    edges[middle++] = edge;
                }
            }
            int least = 1 + (to - from) / 16;
            return Math.max(from + least, Math.min(to - least, middle));
        }

        private double placeOf(int edge, boolean alongU) {
            return alongU ? u(points[edge]) + u(points[next[edge]]) : v(points[edge]) + v(points[next[edge]]);
        }

        private double u(FlatPoint point) {
            return cos * point.roundedS() + sin * point.roundedT();
        }

        private double v(FlatPoint point) {
            return cos * point.roundedT() - sin * point.roundedS();
        }

        void include(FlatPoint point) {
            leastU = Math.min(leastU, u(point) - MARGIN);
            mostU = Math.max(mostU, u(point) + MARGIN);
            leastV = Math.min(leastV, v(point) - MARGIN);
            mostV = Math.max(mostV, v(point) + MARGIN);
        }

        void remove(int edge) {
            for (int k = from; k < to; k++) {
                if (edges[k] == edge) {
                    edges[k] = edges[--to];
                }
            }
        }

        boolean anyNear(FlatPoint a, FlatPoint b, FlatPoint c, IntPredicate accepts) {
            visits++;
            if (misses(u(a), v(a), u(b), v(b), u(c), v(c))) {
                return false;
            }
            if (low != null && high != null) {
                return low.anyNear(a, b, c, accepts) || high.anyNear(a, b, c, accepts);
            }
            for (int k = from; k < to; k++) {
                if (accepts.test(edges[k])) {
                    return true;
                }
            }
            return false;
        }

        private boolean misses(double au, double av, double bu, double bv, double cu, double cv) {
            return (au < leastU && bu < leastU && cu < leastU)
                    || (au > mostU && bu > mostU && cu > mostU)
                    || (av < leastV && bv < leastV && cv < leastV)
                    || (av > mostV && bv > mostV && cv > mostV)
                    || isPartedAlong(au, av, bu - au, bv - av, cu, cv)
                    || isPartedAlong(bu, bv, cu - bu, cv - bv, au, av)
                    || isPartedAlong(cu, cv, au - cu, av - cv, bu, bv);
        }

        /** Whether the box is outside the strip between a side's line and its parallel through the apex. */
        private boolean isPartedAlong(double u, double v, double du, double dv, double apexU, double apexV) {
            double apex = du * (apexV - v) - dv * (apexU - u);
            double centre = du * ((leastV + mostV) / 2 - v) - dv * ((leastU + mostU) / 2 - u);
            double reach = (Math.abs(du) * (mostV - leastV) + Math.abs(dv) * (mostU - leastU)) / 2 + TINY;
            return centre + reach < Math.min(0, apex) || centre - reach > Math.max(0, apex);
        }
    }
}
