package hsr.io;

import hsr.model.BadInputException;
import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.DepthGauge;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferUShort;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import org.jspecify.annotations.Nullable;

/** The depth of the visible triangle at each sample, and NaN where there is none. */
public final class DepthImage {
    private static final int FARTHEST_GREY = 224;
    private static final int BACKGROUND_GREY = 255;
    private static final int MOST_IN_16_BITS = 0xFFFF;

    private final int columns;
    private final int rows;
    private final int threads;
    private final DepthGauge gauge;
    private final DepthKind kind;
    private final DepthRange range;

    /** The distance from the eye to where the gauge's distances start. */
    private final double start;

    // Threads may race to fill this; they store equal values.
    private volatile double @Nullable [] kept;

    /**
     * Measures an image of triangles, on one thread.
     *
     * @param nearDistance from the eye to the near plane; used only in a parallel view, whose matrix has no eye
     */
    public DepthImage(Scene scene, View view, IdImage triangles, DepthKind kind, double nearDistance) {
        this(new SurfaceImage(scene, view, SamplePositions.GRID, triangles, 1), kind, nearDistance);
    }

    public DepthImage(SurfaceImage surface, DepthKind kind, double nearDistance) {
        columns = surface.triangles().columns();
        rows = surface.triangles().rows();
        threads = surface.threads();
        gauge = new DepthGauge(surface.scene(), surface.view(), surface.positions(), surface.triangles());
        this.kind = kind;
        range = surface.view().depthRange();
        start = gauge.isParallel() ? nearDistance : 0;
    }

    /** Of shape {@code (rows, columns)}. */
    public ComputedArray toArray(Precision precision) {
        return ComputedArray.ofReals(precision, new int[] {rows, columns}, threads, this::band);
    }

    private ComputedArray.Rows band() {
        DepthGauge own = gauge.copy();
        return switch (kind) {
            case NDC -> own::depths;
            case WINDOW -> range == DepthRange.OPENGL ? mapped(own::depths, 1, 0.5) : own::depths;
            case Z -> start == 0 ? own::axialDistances : mapped(own::axialDistances, start, 1);
            case RANGE -> start == 0 ? own::ranges : mapped(own::ranges, start, 1);
        };
    }

    private static ComputedArray.Rows mapped(ComputedArray.Rows source, double added, double factor) {
        return (row, values) -> {
            source.fill(row, values);
            for (int column = 0; column < values.length; column++) {
                values[column] = (values[column] + added) * factor;
            }
        };
    }

    private double[] depths() {
        double[] depths = kept;
        if (depths == null) {
            depths = ComputedArray.collect(rows, columns, threads, this::band);
            kept = depths;
        }
        return depths;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public double get(int column, int row) {
        return depths()[row * columns + column];
    }

    /** Sixteen bits for each sample: its depth times the scale, rounded, and 0 where nothing is seen. */
    public BufferedImage toWholeNumbers(double scale) {
        BufferedImage picture = new BufferedImage(columns, rows, BufferedImage.TYPE_USHORT_GRAY);
        short[] pixels = ((DataBufferUShort) picture.getRaster().getDataBuffer()).getData();
        double[] depths = depths();
        for (int sample = 0; sample < depths.length; sample++) {
            if (!Double.isNaN(depths[sample])) {
                double value = Math.rint(depths[sample] * scale);
                if (value < 1 || value > MOST_IN_16_BITS) {
                    throw misfit(sample, scale);
                }
                pixels[sample] = (short) (int) value;
            }
        }
        return picture;
    }

    private BadInputException misfit(int sample, double scale) {
        DoubleSummaryStatistics seen = seen();
        return new BadInputException(Text.format(
                "column %d, row %d: the depth %.6g times %s is not from 1 to %d; depths here run from %.6g to %.6g,"
                        + " so choose another --depth-scale, or write a .npy",
                sample % columns,
                sample / columns,
                depths()[sample],
                Text.plain(scale),
                MOST_IN_16_BITS,
                seen.getMin(),
                seen.getMax()));
    }

    private DoubleSummaryStatistics seen() {
        return Arrays.stream(depths()).filter(Double::isFinite).summaryStatistics();
    }

    /** Black at the nearest sample, light grey at the farthest, and white where nothing is seen. */
    public BufferedImage toPicture() {
        DoubleSummaryStatistics seen = seen();
        boolean largerIsNearer = range == DepthRange.REVERSED && (kind == DepthKind.NDC || kind == DepthKind.WINDOW);
        double nearest = largerIsNearer ? seen.getMax() : seen.getMin();
        double farthest = largerIsNearer ? seen.getMin() : seen.getMax();
        BufferedImage picture = new BufferedImage(columns, rows, BufferedImage.TYPE_BYTE_GRAY);
        byte[] pixels = ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
        double[] depths = depths();
        for (int sample = 0; sample < depths.length; sample++) {
            double share = nearest == farthest ? 0.5 : Math.min(1, (depths[sample] - nearest) / (farthest - nearest));
            int grey = Double.isNaN(depths[sample]) ? BACKGROUND_GREY : (int) Math.round(FARTHEST_GREY * share);
            pixels[sample] = (byte) grey;
        }
        return picture;
    }
}
