package hsr.grading.pack;

import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** As coarse as a sound renderer gets: floats, vertices cut down to 1/16 of a pixel, fans, and 16 bits of depth. */
final class CoarseRenderer {
    private static final int STEPS = 16;

    private final View view;
    private final IdImage image;
    private final int[] depths;

    private record Corner(long x, long y, float depth) {}

    private CoarseRenderer(View view) {
        this.view = view;
        image = new IdImage(view);
        depths = new int[view.columns() * view.rows()];
        Arrays.fill(depths, 0xFFFF);
    }

    static IdImage render(Scene scene, View view) {
        CoarseRenderer renderer = new CoarseRenderer(view);
        for (int id = 0; id < scene.triangleCount(); id++) {
            List<float[]> polygon = Arrays.stream(scene.faceVertices(id))
                    .mapToObj(vertex -> renderer.transform(scene, vertex))
                    .toList();
            List<Corner> corners =
                    clip(clip(polygon, -1), 1).stream().map(renderer::snap).toList();
            for (int k = 2; k < corners.size(); k++) {
                renderer.fill(corners.get(0), corners.get(k - 1), corners.get(k), id);
            }
        }
        return renderer.image;
    }

    private float[] transform(Scene scene, int vertex) {
        double[] matrix = view.matrix();
        float[] clip = new float[4];
        for (int k = 0; k < 16; k++) {
            clip[k / 4] += (float) matrix[k] * (k % 4 == 3 ? 1 : (float) scene.coordinate(vertex, k % 4));
        }
        return clip;
    }

    private static List<float[]> clip(List<float[]> polygon, float side) {
        List<float[]> kept = new ArrayList<>();
        for (int k = 0; k < polygon.size(); k++) {
            float[] a = polygon.get(k);
            float[] b = polygon.get((k + 1) % polygon.size());
            float toA = a[3] - side * a[2];
            float toB = b[3] - side * b[2];
            if (toA >= 0) {
                kept.add(a);
            }
            if (toA >= 0 != toB >= 0) {
                float[] cut = new float[4];
                for (int axis = 0; axis < 4; axis++) {
                    cut[axis] = a[axis] + toA / (toA - toB) * (b[axis] - a[axis]);
                }
                kept.add(cut);
            }
        }
        return kept;
    }

    private Corner snap(float[] clip) {
        return new Corner(
                (long) Math.floor((clip[0] / clip[3] + 1) * view.columns() * STEPS / 2),
                (long) Math.floor((1 - clip[1] / clip[3]) * view.rows() * STEPS / 2),
                (clip[2] / clip[3] + 1) / 2);
    }

    private void fill(Corner a, Corner b, Corner c, int id) {
        long area = side(a, b, c);
        if (area < 0) {
            fillClockwise(a, c, b, id);
        } else if (area > 0 && !view.cullsBackFaces()) {
            fillClockwise(a, b, c, id);
        }
    }

    private void fillClockwise(Corner a, Corner b, Corner c, int id) {
        for (int pixel = 0; pixel < depths.length; pixel++) {
            int column = pixel % view.columns();
            int row = pixel / view.columns();
            Corner at = new Corner((long) STEPS * column + STEPS / 2, (long) STEPS * row + STEPS / 2, 0);
            int depth = Math.round(0xFFFF
                    * (((float) side(b, c, at) * a.depth
                                    + (float) side(c, a, at) * b.depth
                                    + (float) side(a, b, at) * c.depth)
                            / (float) side(a, b, c)));
            if (takes(a, b, at) && takes(b, c, at) && takes(c, a, at) && depth < depths[pixel]) {
                depths[pixel] = depth;
                image.set(column, row, id);
            }
        }
    }

    private static boolean takes(Corner from, Corner to, Corner at) {
        return side(from, to, at) >= (to.y < from.y || (to.y == from.y && to.x > from.x) ? 0 : 1);
    }

    private static long side(Corner from, Corner to, Corner at) {
        return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
    }
}
