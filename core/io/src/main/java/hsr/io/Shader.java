package hsr.io;

import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Frustum;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns visible triangles into a picture. Each triangle is flat and two-sided, lit by lamps that move with the view. A
 * pixel is the mean of its samples in linear light.
 */
public final class Shader {
    private static final int WHITE = 0xFFFFFF;
    static final Light BACKGROUND = Light.ofSrgb(WHITE);
    private static final double AMBIENT = 0.06;
    private static final double KEY = 0.8;
    private static final double FILL = 0.24;

    interface Samples {
        Light at(int column, int row);
    }

    private interface RowShader {
        void shade(int y, int[] pixels);
    }

    final Scene scene;
    final View view;
    private final Jitter jitter;
    private final int cellWidth;
    private final int cellHeight;
    private final Frustum frustum;
    private final Vector3 keyLamp;
    private final Vector3 fillLamp;
    private @Nullable IntUnaryOperator idOfTriangle;

    // Threads may race to fill this; they store equal, immutable values.
    private final @Nullable Light[] triangleLights;

    public Shader(Scene scene, View view) {
        this(scene, view, Jitter.none(view));
    }

    public Shader(Scene scene, View view, Jitter jitter) {
        jitter.requireFits(view);
        this.jitter = jitter;
        cellWidth = view.samplesAcross() / jitter.cellsAcross();
        cellHeight = view.samplesDown() / jitter.cellsDown();
        this.scene = scene;
        this.view = view;
        frustum = new Frustum(view);
        triangleLights = new Light[scene.triangleCount()];
        double[] m = view.matrix();
        Vector3 right = new Vector3(m[0], m[1], m[2]).unit();
        Vector3 up = new Vector3(m[4], m[5], m[6]).unit();
        Vector3 w = new Vector3(m[12], m[13], m[14]);
        Vector3 ahead = w.length() > 0
                ? w
                : new Vector3(m[8], m[9], m[10]).times(view.depthRange().direction());
        Vector3 back = ahead.unit().times(-1);
        keyLamp = right.times(-0.45).plus(up.times(0.85)).plus(back.times(0.4)).unit();
        fillLamp = right.times(0.6).plus(up.times(-0.1)).plus(back).unit();
    }

    /** Shows every triangle unlit, in the {@link IdColours} of an id. */
    public Shader colouringBy(IntUnaryOperator idOfTriangle) {
        this.idOfTriangle = idOfTriangle;
        Arrays.fill(triangleLights, null);
        return this;
    }

    /** Shows each sample's nearest triangle, as if it were opaque. */
    public BufferedImage shade(IdImage triangles) {
        return shade(triangles, new Job());
    }

    public BufferedImage shade(IdImage triangles, Job job) {
        if (view.samplesAcross() * view.samplesDown() == 1) {
            int[] colours = new int[scene.triangleCount()];
            return picture((y, pixels) -> copyRow(y, triangles, colours, pixels), job);
        }
        Samples samples = (column, row) -> {
            int triangle = triangles.get(column, row);
            return triangle == IdImage.NOTHING ? BACKGROUND : lightOf(triangle);
        };
        return picture((y, pixels) -> shadeRow(y, samples, pixels), job);
    }

    /** With one sample a pixel, nothing is averaged. A triangle's colour is kept inverted, so that 0 is none yet. */
    private void copyRow(int y, IdImage triangles, int[] colours, int[] pixels) {
        int width = view.width();
        for (int x = 0; x < width; x++) {
            int triangle = triangles.get(x, y);
            int inverted = triangle == IdImage.NOTHING ? ~WHITE : colours[triangle];
            if (inverted == 0) {
                inverted = ~freshLightOf(triangle).toSrgb();
                colours[triangle] = inverted;
            }
            pixels[y * width + x] = ~inverted;
        }
    }

    /** Blends each sample's layers back to front. */
    public BufferedImage shade(LayerImage layers) {
        return shade(layers, new Job());
    }

    public BufferedImage shade(LayerImage layers, Job job) {
        Samples samples = (column, row) -> {
            int[] triangles = layers.get(column, row);
            Light light = BACKGROUND;
            for (int k = triangles.length - 1; k >= 0; k--) {
                light = lightOf(triangles[k]).over(light, opacityOf(triangles[k]));
            }
            return light;
        };
        return picture((y, pixels) -> shadeRow(y, samples, pixels), job);
    }

    /** A triangle's shaded colour, as {@code 0xRRGGBB}. */
    public int colourOf(int triangle) {
        return lightOf(triangle).toSrgb();
    }

    /** The same, with another normal for the side that is seen. */
    public int colourOf(int triangle, Vector3 normal) {
        return lightOf(triangle, normal).toSrgb();
    }

    double opacityOf(int triangle) {
        return scene.style(scene.faceOf(triangle)).opacity();
    }

    BufferedImage blankPicture() {
        return new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);
    }

    static int[] pixelsOf(BufferedImage picture) {
        return ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
    }

    private BufferedImage picture(RowShader rows, Job job) {
        BufferedImage picture = blankPicture();
        int[] pixels = pixelsOf(picture);
        job.inParallel(view.height(), () -> y -> rows.shade(y, pixels));
        return picture;
    }

    /** One row of pixels. */
    void shadeRow(int y, Samples samples, int[] pixels) {
        Light last = BACKGROUND;
        int colour = WHITE;
        for (int x = 0; x < view.width(); x++) {
            Light mean = meanAt(x, y, samples);
            // Faces are flat, so most pixels are like their neighbour, and are spared three powers.
            if (mean.red() != last.red() || mean.green() != last.green() || mean.blue() != last.blue()) {
                last = new Light(mean.red(), mean.green(), mean.blue());
                colour = last.toSrgb();
            }
            pixels[y * view.width() + x] = colour;
        }
    }

    private Light meanAt(int x, int y, Samples samples) {
        int across = jitter.cellsAcross();
        int down = jitter.cellsDown();
        double red = 0;
        double green = 0;
        double blue = 0;
        for (int cellRow = y * down; cellRow < (y + 1) * down; cellRow++) {
            for (int cellColumn = x * across; cellColumn < (x + 1) * across; cellColumn++) {
                int chosen = jitter.choose(cellColumn, cellRow, cellWidth * cellHeight);
                int rowInCell = chosen == 0 ? 0 : chosen / cellWidth;
                Light light =
                        samples.at((cellColumn - rowInCell) * cellWidth + chosen, cellRow * cellHeight + rowInCell);
                red += light.red();
                green += light.green();
                blue += light.blue();
            }
        }
        return new Light(red, green, blue).times(1.0 / (across * down));
    }

    Light lightOf(int triangle) {
        Light light = triangleLights[triangle];
        if (light == null) {
            light = freshLightOf(triangle);
            triangleLights[triangle] = light;
        }
        return light;
    }

    private Light freshLightOf(int triangle) {
        if (idOfTriangle != null) {
            return Light.ofSrgb(IdColours.of(idOfTriangle.applyAsInt(triangle)));
        }
        Fragment whole = Fragment.of(scene, triangle);
        Vector3 normal =
                whole == null ? Vector3.ZERO : whole.plane().roundedNormal().times(frustum.sideOfEye(whole.plane()));
        return lightOf(triangle, normal);
    }

    private Light lightOf(int triangle, Vector3 normal) {
        double brightness = AMBIENT + KEY * Math.max(0, normal.dot(keyLamp)) + FILL * Math.max(0, normal.dot(fillLamp));
        return Light.ofSrgb(scene.style(scene.faceOf(triangle)).colour()).times(brightness);
    }
}
