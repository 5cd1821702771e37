package hsr.io;

import hsr.model.IdImage;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.SampleBox;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Blends layers as they are painted, back to front, into the picture that a {@link Shader} makes of them. It keeps one
 * colour for each sample, and that only in the band of rows that is being painted. Threads may share it.
 */
public final class Blender implements Filler.Canvas {
    private final Shader shader;
    private final View view;
    private final IdImage nearest;
    private final BufferedImage picture;

    /** For each row of samples: red, green and blue of each column; null before it is painted and once it is shaded. */
    private final AtomicReferenceArray<double @Nullable []> rows;

    /** For each row of pixels, the samples that are finished. */
    private final AtomicIntegerArray finished;

    public Blender(Shader shader) {
        this.shader = shader;
        view = shader.view;
        nearest = new IdImage(view);
        picture = shader.blankPicture();
        rows = new AtomicReferenceArray<>(view.rows());
        finished = new AtomicIntegerArray(view.height());
    }

    @Override
    public void paint(int row, int from, int to, int triangle) {
        double[] colours = rows.get(row);
        if (colours == null) {
            rows.compareAndSet(row, null, blankRow());
            colours = Objects.requireNonNull(rows.get(row));
        }
        Light own = shader.lightOf(triangle);
        double opacity = shader.opacityOf(triangle);
        for (int column = from; column < to; column++) {
            Light light = own.over(lightAt(colours, column), opacity);
            colours[3 * column] = light.red();
            colours[3 * column + 1] = light.green();
            colours[3 * column + 2] = light.blue();
        }
        nearest.fill(row, from, to, triangle);
    }

    private double[] blankRow() {
        double[] colours = new double[3 * view.columns()];
        // The background is white.
        Arrays.fill(colours, Shader.BACKGROUND.red());
        return colours;
    }

    private static Light lightAt(double[] colours, int column) {
        return new Light(colours[3 * column], colours[3 * column + 1], colours[3 * column + 2]);
    }

    private Light lightAt(int column, int row) {
        double[] colours = rows.get(row);
        return colours == null ? Shader.BACKGROUND : lightAt(colours, column);
    }

    @Override
    public void finish(SampleBox samples) {
        for (int row = samples.top(); row < samples.bottom(); row++) {
            int y = row / view.samplesDown();
            if (finished.addAndGet(y, samples.right() - samples.left()) == samplesInPixelRow()) {
                shade(y);
            }
        }
    }

    private int samplesInPixelRow() {
        return view.columns() * view.samplesDown();
    }

    private void shade(int y) {
        shader.shadeRow(y, this::lightAt, Shader.pixelsOf(picture));
        for (int row = y * view.samplesDown(); row < (y + 1) * view.samplesDown(); row++) {
            rows.set(row, null);
        }
    }

    /** The triangle that was painted last at each sample. */
    public IdImage nearest() {
        return nearest;
    }

    /** Call it when all is painted. */
    public BufferedImage picture() {
        for (int y = 0; y < view.height(); y++) {
            if (finished.getAndSet(y, samplesInPixelRow()) < samplesInPixelRow()) {
                shade(y);
            }
        }
        return picture;
    }
}
