package hsr.checking.fuzz;

import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.model.DepthRange;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Arrays;
import java.util.Comparator;

/** How hard a specimen is for a person to take in. The earlier parts count for more. */
record Complexity(int triangles, int polygonCorners, int viewOptions, int matrixBits, int sceneBits, int samples)
        implements Comparable<Complexity> {
    private static final Comparator<Complexity> ORDER = Comparator.comparingInt(Complexity::triangles)
            .thenComparingInt(Complexity::polygonCorners)
            .thenComparingInt(Complexity::viewOptions)
            .thenComparingInt(Complexity::matrixBits)
            .thenComparingInt(Complexity::sceneBits)
            .thenComparingInt(Complexity::samples);

    static Complexity of(Specimen specimen) {
        Scene scene = specimen.scene();
        View view = specimen.view();
        return new Complexity(
                scene.triangleCount(),
                scene.triangleCount() - scene.faceCount(),
                (view.cullsBackFaces() ? 1 : 0)
                        + (view.depthRange() == DepthRange.OPENGL ? 0 : 1)
                        + (view.samplesAcross() * view.samplesDown() == 1 ? 0 : 1),
                Arrays.stream(view.matrix()).mapToInt(Complexity::bits).sum(),
                Sketch.of(scene).corners().stream()
                        .mapToInt(at -> bits(at.x()) + bits(at.y()) + bits(at.z()))
                        .sum(),
                view.columns() * view.rows());
    }

    /** The binary digits that it takes to write a number out, from its units to its highest and lowest bits. */
    private static int bits(double value) {
        if (value == 0) {
            return 0;
        }
        int highest = Math.getExponent(value);
        int lowest = highest - 52 + Long.numberOfTrailingZeros((long) Math.scalb(value, 52 - highest));
        return Math.max(highest, 0) - Math.min(lowest, 0) + 1;
    }

    @Override
    public int compareTo(Complexity other) {
        return ORDER.compare(this, other);
    }
}
