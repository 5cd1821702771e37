package hsr.io;

import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Carries values between a mesh and the samples that show it. Each vertex, face or sample may have several channels.
 */
public record PixelValues(SurfaceImage surface) {
    /** How the samples of a face or a vertex become one value. Those that hold NaN are left out. */
    public enum Reduction {
        /** NaN where there is no sample. */
        MEAN,
        SUM
    }

    /** Rows are summed in so many parts on any number of threads, so that the sums are always the same. */
    private static final int PARTS = 4;

    private static final int MOST_VALUES_IN_PARTS = 1 << 22;

    /** Adds one row of samples to the totals. */
    private interface Adder {
        void add(int row, Totals totals);
    }

    private static final class Totals {
        final double[] sums;
        final double[] weights;

        Totals(int length) {
            sums = new double[length];
            weights = new double[length];
        }

        /** An infinite value with no weight adds nothing. */
        void add(int index, double value, double weight) {
            if (!Double.isNaN(value) && weight > 0) {
                sums[index] += weight * value;
                weights[index] += weight;
            }
        }
    }

    /** From an array of shape {@code (vertices, channels)}, to the points seen; NaN where there is none. */
    public ComputedArray fromVertices(NpyArray array, Precision precision) {
        int channels = channelsOf(array, "one for each vertex", surface.scene().vertexCount());
        double[] values = array.toDoubles();
        Supplier<ComputedArray.Rows> weighers = surface.weights();
        return ComputedArray.ofReals(precision, surface.shape(channels), surface.threads(), () -> {
            ComputedArray.Rows weigher = weighers.get();
            double[] weights = new double[3 * surface.triangles().columns()];
            return (row, out) -> {
                weigher.fill(row, weights);
                interpolate(row, weights, values, channels, out);
            };
        });
    }

    private void interpolate(int row, double[] weights, double[] values, int channels, double[] out) {
        Scene scene = surface.scene();
        IdImage triangles = surface.triangles();
        Arrays.fill(out, Double.NaN);
        for (int column = 0; column < triangles.columns(); column++) {
            int triangle = triangles.get(column, row);
            if (triangle != IdImage.NOTHING) {
                int a = channels * scene.vertex(triangle, 0);
                int b = channels * scene.vertex(triangle, 1);
                int c = channels * scene.vertex(triangle, 2);
                for (int k = 0; k < channels; k++) {
                    out[channels * column + k] = weights[3 * column] * values[a + k]
                            + weights[3 * column + 1] * values[b + k]
                            + weights[3 * column + 2] * values[c + k];
                }
            }
        }
    }

    /** From an array of shape {@code (rows, columns, channels)} to one of {@code (faces, channels)}. */
    public ComputedArray toFaces(NpyArray image, Reduction reduction) {
        Scene scene = surface.scene();
        IdImage triangles = surface.triangles();
        int channels = channelsOf(image, "one for each pixel", triangles.rows(), triangles.columns());
        return reduce(scene.faceCount(), channels, reduction, () -> (row, totals) -> {
            for (int column = 0; column < triangles.columns(); column++) {
                int triangle = triangles.get(column, row);
                for (int k = 0; triangle != IdImage.NOTHING && k < channels; k++) {
                    double value = image.get(channels * (row * triangles.columns() + column) + k);
                    totals.add(channels * scene.faceOf(triangle) + k, value, 1);
                }
            }
        });
    }

    /** The same for vertices. A sample counts for each corner of its triangle by that corner's weight. */
    public ComputedArray toVertices(NpyArray image, Reduction reduction) {
        Scene scene = surface.scene();
        IdImage triangles = surface.triangles();
        int channels = channelsOf(image, "one for each pixel", triangles.rows(), triangles.columns());
        Supplier<ComputedArray.Rows> weighers = surface.weights();
        return reduce(scene.vertexCount(), channels, reduction, () -> {
            ComputedArray.Rows weigher = weighers.get();
            double[] weights = new double[3 * triangles.columns()];
            return (row, totals) -> {
                weigher.fill(row, weights);
                for (int column = 0; column < triangles.columns(); column++) {
                    int triangle = triangles.get(column, row);
                    for (int k = 0; triangle != IdImage.NOTHING && k < channels; k++) {
                        double value = image.get(channels * (row * triangles.columns() + column) + k);
                        for (int corner = 0; corner < 3; corner++) {
                            totals.add(
                                    channels * scene.vertex(triangle, corner) + k, value, weights[3 * column + corner]);
                        }
                    }
                }
            };
        });
    }

    private ComputedArray reduce(int count, int channels, Reduction reduction, Supplier<Adder> adders) {
        if ((long) count * channels > Integer.MAX_VALUE / Double.BYTES) {
            throw new BadInputException(Text.format(
                    "%,d values of %,d channels are over 2 GiB; take fewer channels at a time", count, channels));
        }
        int length = count * channels;
        int rows = surface.triangles().rows();
        Totals[] parts = new Totals[Math.max(1, Math.min(PARTS, MOST_VALUES_IN_PARTS / Math.max(1, length)))];
        new Job(surface.threads()).inParallel(parts.length, () -> part -> {
            Adder adder = adders.get();
            parts[part] = new Totals(length);
            for (int row = rows * part / parts.length; row < rows * (part + 1) / parts.length; row++) {
                adder.add(row, parts[part]);
            }
        });
        double[] result = parts[0].sums;
        for (int index = 0; index < length; index++) {
            double weight = parts[0].weights[index];
            for (int part = 1; part < parts.length; part++) {
                result[index] += parts[part].sums[index];
                weight += parts[part].weights[index];
            }
            result[index] /= reduction == Reduction.MEAN ? weight : 1;
        }
        return ComputedArray.of(result, count, channels);
    }

    /** The array has these axes, and perhaps one more. */
    private static int channelsOf(NpyArray array, String need, int... axes) {
        List<Integer> shape = array.shape();
        List<Integer> wanted = Arrays.stream(axes).boxed().toList();
        if (shape.size() > axes.length + 1
                || !shape.subList(0, Math.min(shape.size(), axes.length)).equals(wanted)) {
            String sizes = wanted.stream().map(String::valueOf).collect(Collectors.joining(", "));
            throw new BadInputException("the shape is " + array.shapeText() + ", but " + need + " is (" + sizes
                            + (axes.length == 1 ? ",)" : ")") + ", or (" + sizes + ", C) with channels")
                    .in(array.source());
        }
        return shape.size() == axes.length ? 1 : shape.get(axes.length);
    }
}
