package hsr.io.camera;

import hsr.model.BadInputException;
import hsr.model.Vector3;

/** A 3x4 projection from the world to pixels, {@code P = K [R | t]} at any scale, taken apart again. */
record ProjectionMatrix(double fx, double fy, double skew, double cx, double cy, Pose pose) {
    /** By Gram-Schmidt from the last row up. The sign of the scale is the one that makes R a rotation. */
    static ProjectionMatrix of(Affine p) {
        double scale = Math.signum(p.determinant()) / p.row(2).length();
        if (scale == 0 || !Double.isFinite(scale)) {
            throw new BadInputException("it is no perspective projection: its first three columns have no inverse");
        }
        Affine unit = Affine.scaling(scale).after(p);
        Vector3 ahead = unit.row(2);
        double cy = unit.row(1).dot(ahead);
        Vector3 down = unit.row(1).minus(ahead.times(cy)).unit();
        Vector3 right = down.cross(ahead);
        double fy = unit.row(1).dot(down);
        double fx = unit.row(0).dot(right);
        double skew = unit.row(0).dot(down);
        double cx = unit.row(0).dot(ahead);
        double tz = unit.shift().z();
        double ty = (unit.shift().y() - cy * tz) / fy;
        double tx = (unit.shift().x() - skew * ty - cx * tz) / fx;
        return new ProjectionMatrix(fx, fy, skew, cx, cy, new Pose(right, down, ahead, new Vector3(tx, ty, tz)));
    }

    /** Row by row. */
    double[] k() {
        return new double[] {fx, skew, cx, 0, fy, cy, 0, 0, 1};
    }
}
