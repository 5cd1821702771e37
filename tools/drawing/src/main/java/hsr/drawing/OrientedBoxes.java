package hsr.drawing;

import hsr.model.IntList;
import hsr.model.Job;
import hsr.model.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tree of oriented boxes over convex items, each given by its corners. A box is turned to fit its largest item, so
 * that long, slanted ones do not all overlap as their upright boxes would. Threads may share it.
 */
final class OrientedBoxes {
    private static final int ITEMS_A_LEAF = 6;

    /** All items' corners as x, y, z; item k has those from {@code starts[k]} up to {@code starts[k + 1]}. */
    private final double[] corners;

    private final int[] starts;

    /** How far beyond its corners each item counts. */
    private final double[] margins;

    private final double[] ranks;
    private final double[] lengths;
    private final int[] order;
    private final Node root;

    /** Collects the items, which are numbered from 0. */
    static final class Builder {
        private final DoubleStream.Builder corners = DoubleStream.builder();
        private final DoubleStream.Builder margins = DoubleStream.builder();
        private final DoubleStream.Builder ranks = DoubleStream.builder();
        private final IntList starts = new IntList();
        private int count;

        /** A search can leave out all items above some rank, and meets the lower ones first. */
        void add(List<Vector3> item, double margin, double rank) {
            starts.add(count);
            item.forEach(at -> corners.add(at.x()).add(at.y()).add(at.z()));
            count += 3 * item.size();
            margins.add(margin);
            ranks.add(rank);
        }

        OrientedBoxes build(Job job) {
            starts.add(count);
            return new OrientedBoxes(this, job);
        }
    }

    private OrientedBoxes(Builder items, Job job) {
        corners = items.corners.build().toArray();
        margins = items.margins.build().toArray();
        ranks = items.ranks.build().toArray();
        starts = items.starts.toArray();
        order = IntStream.range(0, margins.length).toArray();
        lengths = new double[order.length];
        Arrays.setAll(lengths, item -> squaredLength(longestSide(item)));
        root = new Node(0, order.length, new double[3][order.length], job);
    }

    private static double squaredLength(Vector3 way) {
        return way.dot(way);
    }

    private Vector3 corner(int at) {
        return new Vector3(corners[at], corners[at + 1], corners[at + 2]);
    }

    private Vector3 longestSide(int item) {
        Vector3 longest = Vector3.ZERO;
        for (int at = starts[item], before = starts[item + 1] - 3; at < starts[item + 1]; before = at, at += 3) {
            Vector3 side = corner(at).minus(corner(before));
            longest = squaredLength(side) > squaredLength(longest) ? side : longest;
        }
        return longest;
    }

    /**
     * Offers each item that may come within the margin of a convex shape, until one is accepted.
     *
     * @param normal of a plane that the shape lies in; of length 1, or zero
     */
    boolean anyNear(List<Vector3> shape, Vector3 normal, double margin, double mostRank, IntPredicate accepts) {
        double[] points = new double[3 * shape.size()];
        for (int k = 0; k < shape.size(); k++) {
            points[3 * k] = shape.get(k).x();
            points[3 * k + 1] = shape.get(k).y();
            points[3 * k + 2] = shape.get(k).z();
        }
        return order.length > 0
                && root.anyNear(new Search(points, normal, normal.dot(shape.get(0)), margin, mostRank, accepts));
    }

    private record Search(
            @SuppressWarnings("ArrayRecordComponent") double[] points,
            Vector3 normal,
            double offset,
            double margin,
            double mostRank,
            IntPredicate accepts) {}

    private final class Node {
        /** Three times: a unit axis, and the least and most that the items reach along it. */
        private final double[] slabs = new double[15];

        private final int from;
        private final int to;
        private double leastRank = Double.POSITIVE_INFINITY;
        private @Nullable Node first;
        private @Nullable Node second;

        Node(int from, int to, double[][] scratch, Job job) {
            job.checkpoint();
            this.from = from;
            this.to = to;
            if (from == to) {
                return;
            }
            int largest = order[from];
            for (int k = from; k < to; k++) {
                largest = lengths[order[k]] > lengths[largest] ? order[k] : largest;
                leastRank = Math.min(leastRank, ranks[order[k]]);
            }
            int widest = fitSlabs(axesOf(largest), scratch);
            if (to - from > ITEMS_A_LEAF) {
                int middle = divide(scratch[widest]);
                Node low = new Node(from, middle, scratch, job);
                Node high = new Node(middle, to, scratch, job);
                boolean isLowFirst = low.leastRank <= high.leastRank;
                first = isLowFirst ? low : high;
                second = isLowFirst ? high : low;
            }
        }

        private List<Vector3> axesOf(int item) {
            Vector3 along = Vectors.unit(longestSide(item));
            if (along.equals(Vector3.ZERO)) {
                return List.of(Vector3.X_AXIS, Vector3.Y_AXIS, Vector3.Z_AXIS);
            }
            Vector3 normal = Vector3.ZERO;
            for (int at = starts[item] + 3; at < starts[item + 1]; at += 3) {
                Vector3 other = along.cross(corner(at).minus(corner(starts[item])));
                normal = squaredLength(other) > squaredLength(normal) ? other : normal;
            }
            Vector3 across = Vectors.unit(Vectors.unit(normal).cross(along));
            across = across.equals(Vector3.ZERO) ? Vectors.anyAcross(along) : across;
            return List.of(along, across, along.cross(across));
        }

        /** Returns the axis along which the items' middles lie farthest apart. Those are left in the array, doubled. */
        private int fitSlabs(List<Vector3> axes, double[][] middles) {
            int widest = 0;
            double widestSpread = -1;
            for (int axis = 0; axis < 3; axis++) {
                double spread = fit(5 * axis, axes.get(axis), middles[axis]);
                if (spread > widestSpread) {
                    widest = axis;
                    widestSpread = spread;
                }
            }
            return widest;
        }

        private double fit(int slab, Vector3 axis, double[] middles) {
            double x = axis.x();
            double y = axis.y();
            double z = axis.z();
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            double lowMiddle = low;
            double highMiddle = high;
            for (int k = from; k < to; k++) {
                int item = order[k];
                double least = Double.POSITIVE_INFINITY;
                double most = Double.NEGATIVE_INFINITY;
                for (int at = starts[item]; at < starts[item + 1]; at += 3) {
                    double place = x * corners[at] + y * corners[at + 1] + z * corners[at + 2];
                    least = place < least ? place : least;
                    most = place > most ? place : most;
                }
                middles[item] = least + most;
                low = least - margins[item] < low ? least - margins[item] : low;
                high = most + margins[item] > high ? most + margins[item] : high;
                lowMiddle = least + most < lowMiddle ? least + most : lowMiddle;
                highMiddle = least + most > highMiddle ? least + most : highMiddle;
            }
            System.arraycopy(new double[] {x, y, z, low, high}, 0, slabs, slab, 5);
            return highMiddle - lowMiddle;
        }

        /** Parts the items at the mean of their middles, and returns where. */
        private int divide(double[] middles) {
            double mean = 0;
            for (int k = from; k < to; k++) {
                mean += middles[order[k]] / (to - from);
            }
            int middle = from;
            for (int k = from; k < to; k++) {
                int item = order[k];
                if (middles[item] < mean) {
                    order[k] = order[middle];
                    order[middle++] = item;
                }
            }
            int fewest = 1 + (to - from) / 32;
            return Math.max(from + fewest, Math.min(to - fewest, middle));
        }

        boolean anyNear(Search search) {
            if (leastRank > search.mostRank || isApartFrom(search)) {
                return false;
            }
            if (first != null && second != null) {
                return first.anyNear(search) || second.anyNear(search);
            }
            for (int k = from; k < to; k++) {
                if (ranks[order[k]] <= search.mostRank && search.accepts.test(order[k])) {
                    return true;
                }
            }
            return false;
        }

        /** Along one of the box's axes, or along the shape's normal. */
        private boolean isApartFrom(Search search) {
            double[] points = search.points;
            for (int slab = 0; slab < slabs.length; slab += 5) {
                double low = slabs[slab + 3] - search.margin;
                double high = slabs[slab + 4] + search.margin;
                // Most shapes have their first corner in the slab, or all on one side.
                double first = along(slab, points, 0);
                int at = 3;
                if (first < low) {
                    while (at < points.length && along(slab, points, at) < low) {
                        at += 3;
                    }
                } else if (first > high) {
                    while (at < points.length && along(slab, points, at) > high) {
                        at += 3;
                    }
                } else {
                    continue;
                }
                if (at == points.length) {
                    return true;
                }
            }
            return isOffPlaneOf(search);
        }

        private double along(int slab, double[] points, int at) {
            return slabs[slab] * points[at] + slabs[slab + 1] * points[at + 1] + slabs[slab + 2] * points[at + 2];
        }

        private boolean isOffPlaneOf(Search search) {
            Vector3 normal = search.normal;
            double middle = 0;
            double reach = 0;
            for (int slab = 0; slab < slabs.length; slab += 5) {
                double slant = normal.x() * slabs[slab] + normal.y() * slabs[slab + 1] + normal.z() * slabs[slab + 2];
                middle += slant * (slabs[slab + 4] + slabs[slab + 3]);
                reach += Math.abs(slant) * (slabs[slab + 4] - slabs[slab + 3]);
            }
            return Math.abs(middle / 2 - search.offset) > reach / 2 + search.margin;
        }
    }
}
