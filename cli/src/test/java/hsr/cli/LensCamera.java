package hsr.cli;

import hsr.model.Vector3;
import java.util.List;

/** A ray caster in plain doubles, with a radial lens of its own. The camera is at the origin, and looks along z. */
enum LensCamera {
    BARREL(40, -0.3, 0.06, false),
    PINCUSHION(20, 0.9, 0, false),
    FISHEYE(30, 0, 0, true),
    /** No sight line reaches its corners. */
    FOLDED(50, -0.3, 0, false);

    static final int WIDTH = 64;
    static final int HEIGHT = 48;

    record Hit(int id, double z, double range) {
        static final Hit NONE = new Hit(-1, Double.NaN, Double.NaN);
    }

    private final double focal;
    private final double k1;
    private final double k2;
    private final boolean isFisheye;

    LensCamera(double focal, double k1, double k2, boolean isFisheye) {
        this.focal = focal;
        this.k1 = k1;
        this.k2 = k2;
        this.isFisheye = isFisheye;
    }

    String json() {
        return "{'K': [[%s, 0, 32], [0, %s, 24], [0, 0, 1]], 'R': [0, 0, 0], 't': [0, 0, 0], 'pixelCentre': 0.5, 'width': 64, 'height': 48, 'dist': [%s, %s, 0, 0], 'fisheye': %s}\n"
                .formatted(focal, focal, k1, k2, isFisheye)
                .replace('\'', '"');
    }

    private double distorted(double radius) {
        double s = radius * radius;
        return isFisheye ? Math.atan(radius) : radius * (1 + k1 * s + k2 * s * s);
    }

    /** Where a point appears, counted so that whole numbers are pixels' centres. */
    Vector3 imageOf(Vector3 point) {
        double radius = Math.hypot(point.x(), point.y()) / point.z();
        double scale = focal * distorted(radius) / radius / point.z();
        return new Vector3(scale * point.x() + 31.5, scale * point.y() + 23.5, 0);
    }

    Hit cast(List<Vector3> corners, double column, double row) {
        double wanted = Math.hypot(column - 31.5, row - 23.5) / focal;
        double low = 0;
        double high = this == FOLDED ? Math.sqrt(-1 / (3 * k1)) : 100;
        if (distorted(high) < wanted) {
            return Hit.NONE;
        }
        for (int step = 0; step < 80; step++) {
            double middle = (low + high) / 2;
            low = distorted(middle) < wanted ? middle : low;
            high = distorted(middle) < wanted ? high : middle;
        }
        return castStraight(corners, 31.5 + (column - 31.5) * low / wanted, 23.5 + (row - 23.5) * low / wanted);
    }

    /** With no lens. */
    Hit castStraight(List<Vector3> corners, double column, double row) {
        Vector3 way = new Vector3((column - 31.5) / focal, (row - 23.5) / focal, 1);
        Hit nearest = Hit.NONE;
        for (int k = 0; k < corners.size(); k += 3) {
            Vector3 a = corners.get(k);
            Vector3 b = corners.get(k + 1);
            Vector3 c = corners.get(k + 2);
            double ofA = way.dot(b.cross(c));
            double ofB = way.dot(c.cross(a));
            double ofC = way.dot(a.cross(b));
            double z = a.dot(b.cross(c)) / (ofA + ofB + ofC);
            if (ofA * ofB > 0 && ofB * ofC > 0 && z > 0 && !(z > nearest.z)) {
                nearest = new Hit(k / 3, z, z * way.length());
            }
        }
        return nearest;
    }
}
