package hsr.algorithm.meshlet;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.geometry.Box;

/**
 * A scene's triangles with their centres, in an order that changes as runs of them are divided. Any division gives a
 * right image, so all of this is rounded. Threads may divide different runs at once.
 */
final class Centres {
    private static final int TRIANGLES_A_TASK = 1 << 12;
    private static final int LARGEST_SAMPLE = 32;

    /** After the three coordinates of a centre: the triangle's number, with the top bit set if it is a giant. */
    private static final int NUMBER = 3;

    /** Four ints for each triangle, two to a long. A coordinate is a float, in bits that sort as it does. */
    private final long[] values;

    private volatile boolean hasGiants;

    Centres(Scene scene, Job job) {
        int count = scene.triangleCount();
        values = new long[Math.multiplyExact(2, count)];
        if (count == 0) {
            return;
        }
        Box some = Box.EMPTY;
        double exponents = 0;
        int sampled = 0;
        for (int triangle = 0; triangle < count; triangle += strideOver(count)) {
            Box box = Box.around(scene, triangle);
            some = some.join(box);
            if (box.largestHalfSize() > 0) {
                exponents += Math.getExponent(box.largestHalfSize());
                sampled++;
            }
        }
        // Floats keep their digits if they count from a place in the scene, in units of about its size.
        Box origin = Box.around(scene, count / 2);
        double scale = 1 / some.largestHalfSize();
        double giant = Math.scalb(64.0, (int) Math.ceil(exponents / Math.max(1, sampled)));
        job.inParallel((count + TRIANGLES_A_TASK - 1) / TRIANGLES_A_TASK, () -> task -> {
            for (int k = task * TRIANGLES_A_TASK; k < Math.min(count, (task + 1) * TRIANGLES_A_TASK); k++) {
                set(k, Box.around(scene, k), origin, scale, giant);
            }
        });
    }

    private void set(int triangle, Box box, Box origin, double scale, double giant) {
        int number = triangle;
        if (box.largestHalfSize() > giant) {
            number |= Integer.MIN_VALUE;
            hasGiants = true;
        }
        values[2 * triangle] = join(bitsOf(box, origin, scale, 0), bitsOf(box, origin, scale, 1));
        values[2 * triangle + 1] = join(bitsOf(box, origin, scale, 2), number);
    }

    private static long join(int low, int high) {
        return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
    }

    private static int bitsOf(Box box, Box origin, double scale, int axis) {
        return sortable(Float.floatToRawIntBits((float) ((box.middle(axis) - origin.middle(axis)) * scale)));
    }

    /** It is its own inverse. */
    private static int sortable(int bits) {
        return bits ^ (bits >> 31 >>> 1);
    }

    private static int strideOver(int count) {
        return (count + LARGEST_SAMPLE - 1) / LARGEST_SAMPLE;
    }

    private int part(int place, int part) {
        return (int) (values[2 * place + (part >> 1)] >> (Integer.SIZE * part));
    }

    private float coordinate(int place, int axis) {
        return Float.intBitsToFloat(sortable(part(place, axis)));
    }

    int triangleAt(int place) {
        return part(place, NUMBER) & Integer.MAX_VALUE;
    }

    /** Parts a run of at least two at the mean of a sample, along the axis of its widest spread. Returns where. */
    int divide(int from, int to) {
        int stride = strideOver(to - from);
        int widest = 0;
        float spread = -1;
        float mean = 0;
        for (int axis = 0; axis < 3; axis++) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            float sum = 0;
            int count = 0;
            for (int k = from; k < to; k += stride, count++) {
                float value = coordinate(k, axis);
                low = Math.min(low, value);
                high = Math.max(high, value);
                sum += value;
            }
            if (high - low > spread) {
                widest = axis;
                spread = high - low;
                mean = sum / (float) count;
            }
        }
        int middle = partition(from, to, widest, sortable(Float.floatToRawIntBits(mean)));
        return middle == from || middle == to ? (from + to) >>> 1 : middle;
    }

    /**
     * Puts first the triangles that are far larger than most, and returns where they end. Among the others, each would
     * blow up the box of a whole cluster.
     */
    int setAsideGiants() {
        return hasGiants ? partition(0, values.length / 2, NUMBER, -1) : 0;
    }

    /**
     * Puts those first whose part is at most the border, and returns where the others start. It swaps at each step, as
     * that costs less than a branch which is wrong half of the time.
     */
    private int partition(int from, int to, int part, int border) {
        long[] values = this.values;
        int half = part >> 1;
        int shift = Integer.SIZE * (part & 1);
        int end = 2 * from;
        for (int at = 2 * from; at < 2 * to; at += 2) {
            long value = (int) (values[at + half] >> shift);
            long first = values[at];
            long second = values[at + 1];
            values[at + 1] = values[end + 1];
            values[at] = values[end];
            values[end] = first;
            values[end + 1] = second;
            end += 2 * (int) ((value - border - 1) >>> 63);
        }
        return end / 2;
    }
}
