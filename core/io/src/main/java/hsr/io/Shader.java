package hsr.io;

import hsr.model.IdImage;
import hsr.model.LayerImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Frustum;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns visible triangles into a picture. Each triangle is flat and two-sided, lit by lamps that move with the view. A
 * pixel is the mean of its samples in linear light.
 */
public final class Shader {
    static final Light BACKGROUND = Light.ofSrgb(0xFFFFFF);
    private static final double AMBIENT = 0.06;
    private static final double KEY = 0.8;
    private static final double FILL = 0.24;

    interface Samples {
        Light at(int column, int row);
    }

    final Scene scene;
    final View view;
    private final Jitter jitter;
    private final Frustum frustum;
    private final Vector3 keyLamp;
    private final Vector3 fillLamp;
    private final @Nullable Light[] triangleLights;

    public Shader(Scene scene, View view) {
        this(scene, view, Jitter.none(view));
    }

    public Shader(Scene scene, View view, Jitter jitter) {
        jitter.requireFits(view);
        this.jitter = jitter;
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
        Arrays.setAll(triangleLights, triangle -> Light.ofSrgb(IdColours.of(idOfTriangle.applyAsInt(triangle))));
        return this;
    }

    /** Shows each sample's nearest triangle, as if it were opaque. */
    public BufferedImage shade(IdImage triangles) {
        return picture((column, row) -> {
            int triangle = triangles.get(column, row);
            return triangle == IdImage.NOTHING ? BACKGROUND : lightOf(triangle);
        });
    }

    /** Blends each sample's layers back to front. */
    public BufferedImage shade(LayerImage layers) {
        return picture((column, row) -> {
            int[] triangles = layers.get(column, row);
            Light light = BACKGROUND;
            for (int k = triangles.length - 1; k >= 0; k--) {
                light = blend(triangles[k], light);
            }
            return light;
        });
    }

    /** A triangle's shaded colour, as {@code 0xRRGGBB}. */
    public int colourOf(int triangle) {
        return lightOf(triangle).toSrgb();
    }

    /** The same, with another normal for the side that is seen. */
    public int colourOf(int triangle, Vector3 normal) {
        return lightOf(triangle, normal).toSrgb();
    }

    /** A triangle in front of some light. */
    Light blend(int triangle, Light behind) {
        return lightOf(triangle)
                .over(behind, scene.style(scene.faceOf(triangle)).opacity());
    }

    BufferedImage blankPicture() {
        return new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);
    }

    private BufferedImage picture(Samples samples) {
        BufferedImage picture = blankPicture();
        for (int y = 0; y < view.height(); y++) {
            shadeRow(y, samples, picture);
        }
        return picture;
    }

    /** One row of pixels. */
    void shadeRow(int y, Samples samples, BufferedImage picture) {
        int across = jitter.cellsAcross();
        int down = jitter.cellsDown();
        int cellWidth = view.samplesAcross() / across;
        int cellHeight = view.samplesDown() / down;
        for (int x = 0; x < view.width(); x++) {
            Light sum = Light.BLACK;
            for (int k = 0; k < across * down; k++) {
                int cellColumn = x * across + k % across;
                int cellRow = y * down + k / across;
                int chosen = jitter.choose(cellColumn, cellRow, cellWidth * cellHeight);
                sum = sum.plus(samples.at(
                        cellColumn * cellWidth + chosen % cellWidth, cellRow * cellHeight + chosen / cellWidth));
            }
            picture.setRGB(x, y, sum.times(1.0 / (across * down)).toSrgb());
        }
    }

    private Light lightOf(int triangle) {
        Light light = triangleLights[triangle];
        if (light == null) {
            Fragment whole = Fragment.of(scene, triangle);
            Vector3 normal = whole == null
                    ? Vector3.ZERO
                    : whole.plane().roundedNormal().times(frustum.sideOfEye(whole.plane()));
            light = lightOf(triangle, normal);
            triangleLights[triangle] = light;
        }
        return light;
    }

    private Light lightOf(int triangle, Vector3 normal) {
        double brightness = AMBIENT + KEY * Math.max(0, normal.dot(keyLamp)) + FILL * Math.max(0, normal.dot(fillLamp));
        return Light.ofSrgb(scene.style(scene.faceOf(triangle)).colour()).times(brightness);
    }
}
