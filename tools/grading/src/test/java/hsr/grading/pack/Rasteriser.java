package hsr.grading.pack;

import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A textbook rasteriser, with floats, vertices cut down to a grid, fans and 24 bits of depth. Bugs can be planted. */
final class Rasteriser {
    /** Steps to a pixel: the fewest that a sound renderer has. */
    static final int COARSE = 16;

    /** As on most GPUs. */
    static final int FINE = 256;

    private final Set<Bug> bugs = EnumSet.noneOf(Bug.class);
    private final int steps;
    private final Scene scene;
    private final View view;
    private final int width;
    private final int height;
    private final int[] ids;
    private final double[] depths;

    private record Corner(long x, long y, float z, float w) {}

    private Rasteriser(Scene scene, View view, int steps, Bug... planted) {
        this.scene = scene;
        this.view = view;
        this.steps = steps;
        bugs.addAll(List.of(planted));
        width = view.columns();
        height = view.rows();
        // With room to spare, as C has.
        ids = new int[(width + height + 4) * (height + 1)];
        depths = new double[ids.length];
        Arrays.fill(ids, has(Bug.CLEARS_TO_ZERO) ? 0 : IdImage.NOTHING);
        Arrays.fill(
                depths,
                0,
                has(Bug.CLEARS_A_SQUARE_OF_DEPTHS) ? Math.min(ids.length, width * width) : ids.length,
                has(Bug.CLEARS_DEPTHS_TO_ZERO) ? 0 : has(Bug.CLEARS_DEPTHS_TO_ONE) ? 1 : Double.POSITIVE_INFINITY);
    }

    static IdImage render(Scene scene, View view, int steps, Bug... planted) {
        return new Rasteriser(scene, view, steps, planted).render();
    }

    private boolean has(Bug bug) {
        return bugs.contains(bug);
    }

    private IdImage render() {
        int count = scene.triangleCount() - (has(Bug.SKIPS_THE_LAST) ? 1 : 0);
        int drawn = 0;
        for (int id = has(Bug.SKIPS_THE_FIRST) ? 1 : 0; id < count; id++) {
            int triangle = id;
            List<Corner> corners =
                    clip(IntStream.range(0, 3)
                                    .mapToObj(k -> transform(scene.vertex(triangle, k)))
                                    .toList())
                            .stream()
                            .map(this::place)
                            .toList();
            boolean hasArea = corners.size() > 2 && side(corners.get(0), corners.get(1), corners.get(2)) != 0;
            if ((has(Bug.ROOM_FOR_4096_TRIANGLES) && id == 4096)
                    || (has(Bug.STOPS_AT_A_FACE_OF_NO_AREA) && corners.size() == 3 && !hasArea)) {
                break;
            }
            int most =
                    has(Bug.DRAWS_ONE_TRIANGLE_OF_A_CUT_FACE) ? 3 : has(Bug.DRAWS_TWO_TRIANGLES_OF_A_CUT_FACE) ? 4 : 9;
            for (int k = 2; k < Math.min(most, corners.size()); k++) {
                draw(
                        corners.get(0),
                        corners.get(k - 1),
                        corners.get(k),
                        id,
                        has(Bug.COUNTS_ONLY_DRAWN_FACES) ? drawn : id);
            }
            drawn += hasArea ? 1 : 0;
        }
        IdImage image = new IdImage(view);
        IntStream.range(0, height).forEach(row -> image.copy(row, 0, width, ids, row * width));
        return image;
    }

    /** To clip space, with OpenGL's depths. */
    private float[] transform(int vertex) {
        double[] matrix = view.matrix();
        int stored = has(Bug.ROOM_FOR_10000_VERTICES) ? vertex % 10_000 : vertex;
        float[] clip = new float[4];
        for (int k = 0; k < 16; k++) {
            clip[k / 4] += (float) matrix[has(Bug.TRANSPOSES_THE_MATRIX) ? k % 4 * 4 + k / 4 : k]
                    * (k % 4 == 3 ? 1 : (float) scene.coordinate(stored, k % 4));
        }
        if (view.depthRange() != DepthRange.OPENGL && !has(Bug.IGNORES_THE_RANGE)) {
            clip[2] = (has(Bug.IGNORES_THE_REVERSAL) ? 1 : view.depthRange().direction()) * (2 * clip[2] - clip[3]);
        }
        for (int k = 0; k < 4 && has(Bug.DIVIDES_BEFORE_CLIPPING); k++) {
            clip[k] /= clip[3];
        }
        return clip;
    }

    private List<float[]> clip(List<float[]> face) {
        long inView = face.stream()
                .filter(at -> Math.abs(at[0]) <= at[3] && Math.abs(at[1]) <= at[3] && Math.abs(at[2]) <= at[3])
                .count();
        if ((has(Bug.DROPS_FACES_THAT_LEAVE) && inView < 3)
                || (has(Bug.DROPS_FACES_WITH_NO_CORNER_IN_VIEW) && inView == 0)
                || (has(Bug.DROPS_FACES_BEHIND) && face.stream().anyMatch(at -> at[3] <= 0))
                || (has(Bug.DROPS_FACES_CUT_BY_NEAR) && face.stream().anyMatch(at -> at[2] < -at[3]))
                || (has(Bug.DROPS_FACES_IN_NEAR_PLANE) && face.stream().allMatch(at -> at[2] <= -at[3]))) {
            return List.of();
        }
        if (has(Bug.NEVER_CLIPS)) {
            return face;
        }
        List<float[]> kept = clip(
                face,
                at -> has(Bug.HAS_NO_NEAR_PLANE)
                        ? at[3] - 0.01
                        : at[2] + (has(Bug.CLIPS_AT_ZERO) ? 0 : at[3]) + (has(Bug.CLIPS_WITH_AN_EPSILON) ? 1e-4 : 0));
        kept = clip(kept, at -> has(Bug.CLIPS_AT_A_FIXED_W) ? at[3] - 0.1 : 1);
        return clip(kept, at -> has(Bug.HAS_NO_FAR_PLANE) ? 1 : at[3] - at[2]);
    }

    private List<float[]> clip(List<float[]> polygon, ToDoubleFunction<float[]> distance) {
        List<float[]> kept = new ArrayList<>();
        for (int k = 0; k < polygon.size(); k++) {
            float[] a = polygon.get(k);
            float[] b = polygon.get((k + 1) % polygon.size());
            float toA = (float) distance.applyAsDouble(a);
            float toB = (float) distance.applyAsDouble(b);
            if (toA >= 0) {
                kept.add(a);
            }
            if (toA >= 0 != toB >= 0) {
                float share = (has(Bug.CUTS_FROM_THE_WRONG_END) ? -toB : toA) / (toA - toB);
                float[] cut = new float[4];
                for (int axis = 0; axis < 4; axis++) {
                    cut[axis] = a[axis] + share * (b[axis] - a[axis]);
                }
                kept.add(cut);
            }
        }
        return kept;
    }

    private Corner place(float[] clip) {
        float w = has(Bug.NEVER_DIVIDES) ? 1 : clip[3];
        int across = has(Bug.SWAPS_WIDTH_AND_HEIGHT) ? height : width;
        int down = has(Bug.SWAPS_WIDTH_AND_HEIGHT) || has(Bug.SCALES_Y_BY_THE_WIDTH) ? width : height;
        float x = (has(Bug.MIRRORED) ? -clip[0] : clip[0]) / w;
        float y = (has(Bug.UPSIDE_DOWN) ? clip[1] : -clip[1]) / w;
        return new Corner(
                snap(x, across, has(Bug.HALVES_THE_WIDTH_IN_INTEGERS)),
                snap(y, down, has(Bug.HALVES_THE_HEIGHT_IN_INTEGERS)),
                clip[2],
                clip[3]);
    }

    private long snap(float place, int size, boolean halvesInIntegers) {
        float pixels = has(Bug.SPANS_CENTRE_TO_CENTRE)
                ? (place + 1) * (size - 1) / 2 + 0.5f
                : place * size / 2 + (halvesInIntegers ? size >> 1 : size / 2f);
        pixels = has(Bug.ROUNDS_VERTICES) ? Math.round(pixels) : has(Bug.TRUNCATES_VERTICES) ? (int) pixels : pixels;
        long snapped = (long) Math.floor(pixels * steps);
        return has(Bug.FIXED_POINT_IN_16_BITS) ? (short) snapped : snapped;
    }

    private void draw(Corner a, Corner b, Corner c, int triangle, int id) {
        double area = side(a, b, c);
        boolean culls = has(Bug.CULLS_UNASKED) || (view.cullsBackOf(scene, triangle) && !has(Bug.CULLS_NOTHING));
        if (Math.abs(area) > (has(Bug.DROPS_TINY_FACES) ? steps * steps / 2.1 : 0)
                && !(culls && area > 0 != has(Bug.CULLS_FRONT_FACES))) {
            fillClockwise(a, area > 0 ? b : c, area > 0 ? c : b, id);
        }
    }

    private void fillClockwise(Corner a, Corner b, Corner c, int id) {
        int columns = has(Bug.LIMITS_COLUMNS_BY_HEIGHT) ? Math.min(width, height) : width;
        columns = Math.min(columns, has(Bug.ONLY_64_COLUMNS) ? 64 : has(Bug.ONLY_2048_COLUMNS) ? 2048 : columns);
        columns -= has(Bug.ONLY_WHOLE_BLOCKS_OF_4) ? width % 4 : has(Bug.SKIPS_THE_LAST_COLUMN) ? 1 : 0;
        columns += has(Bug.WRAPS_PAST_THE_LAST_COLUMN) ? 1 : 0;
        int rows = Math.min(height, has(Bug.LIMITS_ROWS_BY_WIDTH) ? width : has(Bug.ONLY_2048_ROWS) ? 2048 : height);
        rows -= has(Bug.SKIPS_THE_LAST_ROW) ? 1 : 0;
        int left = Math.max(has(Bug.SKIPS_COLUMN_0) ? 1 : 0, start(a.x, b.x, c.x));
        int right = Math.min(columns, end(a.x, b.x, c.x));
        int bottom = Math.min(rows, end(a.y, b.y, c.y));
        int offset = has(Bug.SAMPLES_TOP_LEFT) ? 0 : has(Bug.SAMPLES_BOTTOM_RIGHT) ? steps : steps / 2;
        for (int row = Math.max(has(Bug.SKIPS_ROW_0) ? 1 : 0, start(a.y, b.y, c.y)); row < bottom; row++) {
            for (int column = left; column < right; column++) {
                Corner at = new Corner(
                        (long) steps * column + (has(Bug.SAMPLES_LEFT) ? 0 : offset),
                        (long) steps * row + offset,
                        0,
                        0);
                if (takes(a, b, at) && takes(b, c, at) && takes(c, a, at)) {
                    plot(column, row, depthAt(a, b, c, at), id);
                }
            }
        }
    }

    private int start(long a, long b, long c) {
        double least = (double) Math.min(a, Math.min(b, c)) / steps;
        return has(Bug.STARTS_LATE)
                ? (int) Math.ceil(least)
                : has(Bug.TRUNCATES_FOR_CEILING) ? (int) (least - 0.5 + 1e-9) + 1 : (int) (least - 1);
    }

    private int end(long a, long b, long c) {
        return (int) ((double) Math.max(a, Math.max(b, c)) / steps + (has(Bug.STOPS_SHORT) ? 0 : 1));
    }

    private boolean takes(Corner from, Corner to, Corner at) {
        boolean isLevel = to.y == from.y;
        boolean takesTies = isLevel
                ? to.x > from.x != has(Bug.TAKES_BOTTOM_AND_LEFT) && !has(Bug.NO_RULE_FOR_LEVEL_EDGES)
                : to.y < from.y;
        return side(from, to, at) >= ((takesTies && !has(Bug.TAKES_NO_EDGES)) || has(Bug.TAKES_ALL_EDGES) ? 0 : 1);
    }

    private float depthAt(Corner a, Corner b, Corner c, Corner at) {
        float area = (float) side(a, b, c);
        float u = (float) side(b, c, at) / area;
        float v = (float) (has(Bug.SWAPS_TWO_WEIGHTS) ? side(a, b, at) : side(c, a, at)) / area;
        float t = (float) (has(Bug.SWAPS_TWO_WEIGHTS) ? side(c, a, at) : side(a, b, at)) / area;
        float inverseW = u / a.w + v / b.w + t / c.w;
        if (has(Bug.CORRECTS_DEPTH_FOR_PERSPECTIVE)) {
            return (u * a.z / a.w / a.w + v * b.z / b.w / b.w + t * c.z / c.w / c.w) / inverseW;
        }
        if (has(Bug.INTERPOLATES_Z) || has(Bug.INTERPOLATES_W)) {
            return has(Bug.INTERPOLATES_Z) ? u * a.z + v * b.z + t * c.z : u * a.w + v * b.w + t * c.w;
        }
        if (has(Bug.ONE_DEPTH_A_FACE) || has(Bug.DEPTH_OF_THE_FIRST_CORNER)) {
            return has(Bug.ONE_DEPTH_A_FACE) ? (a.z / a.w + b.z / b.w + c.z / c.w) / 3 : a.z / a.w;
        }
        return has(Bug.COMPARES_W) ? -inverseW : u * a.z / a.w + v * b.z / b.w + t * c.z / c.w;
    }

    private void plot(int column, int row, float given, int id) {
        int stride = has(Bug.STRIDE_OF_THE_HEIGHT) ? height : has(Bug.STRIDE_PADDED_TO_4) ? (width + 3) & ~3 : width;
        int pixel = (row * stride + column) & (has(Bug.PIXEL_INDEX_IN_16_BITS) ? 0xFFFF : -1);
        int slot = has(Bug.DEPTH_STRIDE_OF_THE_HEIGHT) ? row * height + column : pixel;
        double most = has(Bug.KEEPS_8_BITS) ? 0xFF : has(Bug.KEEPS_16_BITS) ? 0xFFFF : 0xFFFFFF;
        double key = has(Bug.FARTHEST_WINS) ? -given : has(Bug.IGNORES_THE_SIGN) ? Math.abs(given) : given;
        double depth = has(Bug.FIRST_WINS) ? 0 : Math.floor(most * (key + 1) / 2) / most;
        if (depth + (has(Bug.BIASES_THE_TEST) ? 1e-5 : 0) < depths[slot]
                || (has(Bug.LATER_WINS_TIES) && depth == depths[slot])
                || has(Bug.LAST_WINS)) {
            depths[slot] = depth;
            ids[pixel] = has(Bug.KEEPS_IDS_IN_A_BYTE)
                    ? id & 0xFF
                    : has(Bug.IDS_IN_A_SIGNED_BYTE) ? (byte) id : id + (has(Bug.COUNTS_FROM_ONE) ? 1 : 0);
        }
    }

    private static double side(Corner from, Corner to, Corner at) {
        return (double) (to.x - from.x) * (double) (at.y - from.y)
                - (double) (to.y - from.y) * (double) (at.x - from.x);
    }
}
