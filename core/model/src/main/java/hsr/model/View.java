package hsr.model;

import hsr.model.exact.ExactVector;
import java.util.Arrays;

/**
 * An invertible matrix from world to clip coordinates, and a grid of samples. Immutable.
 *
 * <p>The image has {@link #width} × {@link #height} pixels, and {@link #columns} × {@link #rows} samples with row 0 on
 * top. Algorithms answer for samples.
 */
public final class View {
    public static final int MOST_SAMPLES_A_SIDE = 1 << 20;
    public static final int MOST_SAMPLES = 1 << 30;

    private final double[] matrix;
    private final int width;
    private final int height;
    private final int samplesAcross;
    private final int samplesDown;
    private final DepthRange depthRange;
    private final Culling culling;

    private View(
            double[] matrix,
            int width,
            int height,
            int samplesAcross,
            int samplesDown,
            DepthRange depthRange,
            Culling culling) {
        requireWithinLimits(width, height, samplesAcross, samplesDown);
        this.matrix = matrix;
        this.width = width;
        this.height = height;
        this.samplesAcross = samplesAcross;
        this.samplesDown = samplesDown;
        this.depthRange = depthRange;
        this.culling = culling;
    }

    /** A view with OpenGL's depth range, one sample a pixel and no culling. The matrix is given row by row. */
    public static View of(double[] matrix, int width, int height) {
        double[] entries = matrix.clone();
        if (entries.length != 16) {
            throw new BadInputException("a matrix needs 16 numbers, not " + entries.length);
        }
        for (int k = 0; k < 16; k++) {
            if (!Double.isFinite(entries[k])) {
                throw new BadInputException("matrix entry m" + k / 4 + k % 4 + " is " + entries[k] + ", not finite");
            }
        }
        if (!ExactVector.isInvertible(entries)) {
            throw new BadInputException("the matrix is singular: its determinant is 0");
        }
        return new View(entries, width, height, 1, 1, DepthRange.OPENGL, Culling.NONE);
    }

    /** Refuses a size that no view can have. */
    public static void requireWithinLimits(int width, int height, int samplesAcross, int samplesDown) {
        requirePositive("the image size", width, height);
        requirePositive("the samples a pixel", samplesAcross, samplesDown);
        long columns = (long) width * samplesAcross;
        long rows = (long) height * samplesDown;
        if (Math.max(columns, rows) > MOST_SAMPLES_A_SIDE || columns * rows > MOST_SAMPLES) {
            throw new BadInputException("an image of " + columns + "x" + rows + " samples is over the limit of "
                    + MOST_SAMPLES_A_SIDE + " a side and " + MOST_SAMPLES + " in all");
        }
    }

    private static void requirePositive(String what, int across, int down) {
        if (across < 1 || down < 1) {
            throw new BadInputException(what + " must be at least 1x1, not " + across + "x" + down);
        }
    }

    /** The same in all but its matrix. */
    public View withMatrix(double[] other) {
        return new View(of(other, 1, 1).matrix, width, height, samplesAcross, samplesDown, depthRange, culling);
    }

    /** The same in all but its size in pixels. */
    public View withSize(int width, int height) {
        return new View(matrix, width, height, samplesAcross, samplesDown, depthRange, culling);
    }

    public View withSamples(int across, int down) {
        return new View(matrix, width, height, across, down, depthRange, culling);
    }

    public View withDepthRange(DepthRange range) {
        return new View(matrix, width, height, samplesAcross, samplesDown, range, culling);
    }

    public View withCulling(boolean cull) {
        return withCulling(cull ? Culling.ALL : Culling.NONE);
    }

    public View withCulling(Culling culling) {
        return new View(matrix, width, height, samplesAcross, samplesDown, depthRange, culling);
    }

    /** The 16 entries, row by row. */
    public double[] matrix() {
        return matrix.clone();
    }

    /** The matrix of about the same picture in OpenGL's depth range. From another range, its third row is rounded. */
    public double[] matrixInOpenGlRange() {
        double[] entries = matrix();
        for (int k = 8; k < 12 && depthRange != DepthRange.OPENGL; k++) {
            entries[k] = depthRange.direction() * (2 * entries[k] - entries[k + 4]);
        }
        return entries;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int samplesAcross() {
        return samplesAcross;
    }

    public int samplesDown() {
        return samplesDown;
    }

    public int columns() {
        return width * samplesAcross;
    }

    public int rows() {
        return height * samplesDown;
    }

    public DepthRange depthRange() {
        return depthRange;
    }

    public Culling culling() {
        return culling;
    }

    /** Whether every triangle that appears clockwise is dropped. */
    public boolean cullsBackFaces() {
        return culling == Culling.ALL;
    }

    /** Whether this triangle is dropped if it appears clockwise. */
    public boolean cullsBackOf(Scene scene, int triangle) {
        return culling == Culling.ALL
                || (culling == Culling.BY_MATERIAL
                        && scene.style(scene.faceOf(triangle)).singleSided());
    }

    @Override
    public String toString() {
        return width + "x" + height + " pixels of " + samplesAcross + "x" + samplesDown + " samples, "
                + Arrays.toString(matrix) + ", " + depthRange + ", culling " + Labels.of(culling);
    }
}
