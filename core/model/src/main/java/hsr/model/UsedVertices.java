package hsr.model;

import java.util.BitSet;
import java.util.function.ToDoubleFunction;

/** The vertices that faces use, and the box around them. An empty scene has the origin in their place. Immutable. */
final class UsedVertices {
    final Vector3 low;
    final Vector3 high;

    private final Scene scene;
    private final BitSet used = new BitSet();

    UsedVertices(Scene scene) {
        this.scene = scene;
        for (int corner = 0; corner < 3 * scene.triangleCount(); corner++) {
            used.set(scene.vertex(corner / 3, corner % 3));
        }
        low = new Vector3(-most(p -> -p.x()), -most(p -> -p.y()), -most(p -> -p.z()));
        high = new Vector3(most(Vector3::x), most(Vector3::y), most(Vector3::z));
    }

    double most(ToDoubleFunction<Vector3> measure) {
        double most = used.isEmpty() ? measure.applyAsDouble(Vector3.ZERO) : Double.NEGATIVE_INFINITY;
        for (int vertex = used.nextSetBit(0); vertex >= 0; vertex = used.nextSetBit(vertex + 1)) {
            most = Math.max(most, measure.applyAsDouble(scene.position(vertex)));
        }
        return most;
    }

    /**
     * The least and the greatest distance ahead of an eye. Every calibrated frame needs them, so it is one plain loop.
     */
    Camera.Depths depthsFrom(Vector3 eye, Vector3 back) {
        double nearest = used.isEmpty() ? eye.dot(back) : Double.POSITIVE_INFINITY;
        double farthest = used.isEmpty() ? nearest : Double.NEGATIVE_INFINITY;
        for (int vertex = used.nextSetBit(0); vertex >= 0; vertex = used.nextSetBit(vertex + 1)) {
            double depth = eye.minus(scene.position(vertex)).dot(back);
            nearest = Math.min(nearest, depth);
            farthest = Math.max(farthest, depth);
        }
        return new Camera.Depths(nearest, farthest);
    }
}
