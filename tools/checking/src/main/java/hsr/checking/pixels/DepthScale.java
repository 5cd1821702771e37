package hsr.checking.pixels;

import hsr.harness.Planes;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.SightLines;

/**
 * Measures errors in depth, so that no verdict depends on the scene's unit or on a plane that the renderer never had.
 * Depths are those of its {@link SightLines}.
 */
record DepthScale(View view, SamplePositions positions, SightLines lines, Planes planes, double mostDistance) {
    static DepthScale of(Scene scene, View view, SamplePositions positions, Planes planes) {
        SightLines lines = new SightLines(view);
        // The near plane of a parallel view can be any way off, and that must allow no error.
        boolean isBounded = lines.isParallel() && planes.areGiven();
        return new DepthScale(
                view, positions, lines, planes, isBounded ? 2 * diagonalOf(scene) : Double.POSITIVE_INFINITY);
    }

    private static double diagonalOf(Scene scene) {
        Vector3 low = scene.triangleCount() == 0 ? Vector3.ZERO : scene.position(scene.vertex(0, 0));
        Vector3 high = low;
        for (int corner = 0; corner < 3 * scene.triangleCount(); corner++) {
            Vector3 at = scene.position(scene.vertex(corner / 3, corner % 3));
            low = low.min(at);
            high = high.max(at);
        }
        return high.minus(low).length();
    }

    /** A sample with no sight line shows nothing, and a depth that is given for it is read as on the grid. */
    Position positionOf(int column, int row) {
        Position at = positions.of(column, row);
        return at == null ? new Position(column, row) : at;
    }

    double rangePerDistance(int column, int row) {
        Position at = positionOf(column, row);
        return lines.rangePerDistance(at.column(), at.row());
    }

    /** The depth at a distance from the eye, along the view's axis. */
    double depthAt(int column, int row, double distance) {
        Position at = positionOf(column, row);
        return lines.depthAt(at.column(), at.row(), distance - start());
    }

    double distanceAt(int column, int row, double depth) {
        Position at = positionOf(column, row);
        return start() + lines.distanceAt(at.column(), at.row(), depth);
    }

    /** A point's distance from the eye along the view's axis; negative behind the eye. */
    double distanceOf(Vector3 point) {
        double[] m = view.matrix();
        double w = m[12] * point.x() + m[13] * point.y() + m[14] * point.z() + m[15];
        if (!lines.isParallel()) {
            return lines.distanceAtW(w);
        }
        double z = m[8] * point.x() + m[9] * point.y() + m[10] * point.z() + m[11];
        return distanceAt(0, 0, view.depthRange().direction() * z / w);
    }

    private double start() {
        return lines.isParallel() ? planes.nearDistance() : 0;
    }

    DepthError between(int column, int row, double right, double other) {
        double gap = Math.abs(other - right);
        if (!(gap < Double.POSITIVE_INFINITY)) {
            return DepthError.INFINITE;
        }
        double distance = Math.min(mostDistance, Math.abs(distanceAt(column, row, right)));
        Position at = positionOf(column, row);
        double share;
        double length;
        if (lines.isParallel()) {
            length = Math.abs(
                    lines.distanceAt(at.column(), at.row(), other) - lines.distanceAt(at.column(), at.row(), right));

            // A parallel view shows faces at a distance of 0 too, and rounding does not vanish there.
            share = length / Math.max(distance, Math.abs(lines.sampleWidth(at.column(), at.row())));
        } else {
            share = lines.shareBetween(at.column(), at.row(), right, other);
            length = share * distance;
        }
        return new DepthError(planes.areGiven() ? gap : share, share, length);
    }

    /** Whether two faces that are this far apart in an allowance's unit are close beside their distance, anywhere. */
    boolean isAlwaysUnderCap(double amount) {
        if (!planes.areGiven()) {
            return amount <= DepthError.MOST_SHARE;
        }
        for (int corner = 0; corner < 4; corner++) {
            int column = corner % 2 * (view.columns() - 1);
            int row = corner / 2 * (view.rows() - 1);
            double closestToEye = Math.max(lines.nearDepth(), Math.min(lines.farDepth(), depthAt(column, row, 0)));
            for (double depth : new double[] {lines.nearDepth(), closestToEye, lines.farDepth()}) {
                if (!between(column, row, depth, depth + amount).isUnderCap()) {
                    return false;
                }
            }
        }
        return true;
    }
}
