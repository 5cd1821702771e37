package hsr.io;

import hsr.model.BadInputException;
import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.DepthGauge;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** The depth of the visible triangle at each sample, and NaN where there is none. */
public final class DepthImage {
    private static final int FARTHEST_GREY = 224;
    private static final int BACKGROUND_GREY = 255;
    private static final int MOST_IN_16_BITS = 0xFFFF;

    private final int columns;
    private final int rows;
    private final double[] depths;
    private final boolean largerIsNearer;

    /**
     * Measures an image of triangles.
     *
     * @param nearDistance from the eye to the near plane; used only in a parallel view, whose matrix has no eye
     */
    public DepthImage(Scene scene, View view, IdImage triangles, DepthKind kind, double nearDistance) {
        this(scene, view, SamplePositions.GRID, triangles, kind, nearDistance);
    }

    /** The same, for samples that a lens has moved. */
    public DepthImage(
            Scene scene, View view, SamplePositions positions, IdImage triangles, DepthKind kind, double nearDistance) {
        columns = triangles.columns();
        rows = triangles.rows();
        depths = new double[columns * rows];
        largerIsNearer =
                view.depthRange() == DepthRange.REVERSED && (kind == DepthKind.NDC || kind == DepthKind.WINDOW);
        DepthGauge gauge = new DepthGauge(scene, view, positions, triangles);
        double start = gauge.isParallel() ? nearDistance : 0;
        Arrays.setAll(depths, sample -> {
            int column = sample % columns;
            int row = sample / columns;
            if (triangles.get(column, row) == IdImage.NOTHING) {
                return Double.NaN;
            }
            return switch (kind) {
                case NDC -> gauge.depth(column, row);
                case WINDOW ->
                    view.depthRange() == DepthRange.OPENGL
                            ? (gauge.depth(column, row) + 1) / 2
                            : gauge.depth(column, row);
                case Z -> start + gauge.axialDistance(column, row);
                case RANGE -> start + gauge.range(column, row);
            };
        });
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public double get(int column, int row) {
        return depths[row * columns + column];
    }

    /** Sixteen bits for each sample: its depth times the scale, rounded, and 0 where nothing is seen. */
    public BufferedImage toWholeNumbers(double scale) {
        BufferedImage picture = new BufferedImage(columns, rows, BufferedImage.TYPE_USHORT_GRAY);
        for (int sample = 0; sample < depths.length; sample++) {
            if (!Double.isNaN(depths[sample])) {
                double value = Math.rint(depths[sample] * scale);
                if (value < 1 || value > MOST_IN_16_BITS) {
                    throw misfit(sample, scale);
                }
                picture.getRaster().setSample(sample % columns, sample / columns, 0, (int) value);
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
                depths[sample],
                Text.plain(scale),
                MOST_IN_16_BITS,
                seen.getMin(),
                seen.getMax()));
    }

    private DoubleSummaryStatistics seen() {
        return Arrays.stream(depths).filter(Double::isFinite).summaryStatistics();
    }

    /** Black at the nearest sample, light grey at the farthest, and white where nothing is seen. */
    public BufferedImage toPicture() {
        DoubleSummaryStatistics seen = seen();
        double nearest = largerIsNearer ? seen.getMax() : seen.getMin();
        double farthest = largerIsNearer ? seen.getMin() : seen.getMax();
        BufferedImage picture = new BufferedImage(columns, rows, BufferedImage.TYPE_BYTE_GRAY);
        for (int sample = 0; sample < depths.length; sample++) {
            double share = nearest == farthest ? 0.5 : Math.min(1, (depths[sample] - nearest) / (farthest - nearest));
            int grey = Double.isNaN(depths[sample]) ? BACKGROUND_GREY : (int) Math.round(FARTHEST_GREY * share);
            picture.getRaster().setSample(sample % columns, sample / columns, 0, grey);
        }
        return picture;
    }
}
