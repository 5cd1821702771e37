package hsr.drawing;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Finds where the triangles of a repaired surface meet: along a line, or flush. A corner within the tolerance of a
 * plane is in it, so faces that only touch do not cross, and those that are flush cross nowhere.
 */
final class Intersections {
    /** In tolerances: a shorter line is where two faces touch in a point. */
    private static final double SHORTEST = 4;

    private static final int NORMAL = 9;
    private static final int UNEVENNESS = 12;
    private static final int STRIDE = 13;
    private static final int BOX_STRIDE = 6;

    /** In radians: faces at a wider angle are not flush, however unsure a plane is. */
    private static final double MOST_SLANT = 0.1;

    /** What a triangle has in common with one of an earlier face: a line with its two ends, or with none an area. */
    record Meeting(int triangle, int earlier, List<Vector3> ends) {
        boolean isFlush() {
            return ends.isEmpty();
        }
    }

    /** Of two triangles, by their planes. If each reaches the other's, one of them is to be cut by that plane. */
    private enum Relation {
        APART,
        FLUSH,
        CUT_FIRST,
        CUT_SECOND
    }

    private final RepairedSurface surface;
    private final Scene scene;
    private final Facets facets;

    /** Those that are neither slivers, copies nor culled. */
    private final int[] triangles;

    /** For each triangle: its corners, its normal, and how far its corners are from that normal's plane. */
    private final double[] shapes;

    /** For each triangle: its least x, y and z, and its most, widened by its tolerance. */
    private final double[] uprightBoxes;

    private final Sheet[] sheets;
    private final OrientedBoxes index;

    Intersections(RepairedSurface surface, Job job) {
        this.surface = surface;
        scene = surface.scene();
        facets = surface.facets();
        triangles = IntStream.range(0, scene.triangleCount())
                .filter(this::takesPart)
                .toArray();
        shapes = new double[Math.multiplyExact(STRIDE, scene.triangleCount())];
        uprightBoxes = new double[BOX_STRIDE * scene.triangleCount()];
        sheets = new Sheet[scene.triangleCount()];
        OrientedBoxes.Builder boxes = new OrientedBoxes.Builder();
        for (int triangle : triangles) {
            List<Vector3> corners = Vectors.cornersOf(scene, triangle);
            Vector3 normal = facets.normalOf(triangle);
            for (int k = 0; k < 4; k++) {
                Vector3 part = k < 3 ? corners.get(k) : normal;
                shapes[STRIDE * triangle + 3 * k] = part.x();
                shapes[STRIDE * triangle + 3 * k + 1] = part.y();
                shapes[STRIDE * triangle + 3 * k + 2] = part.z();
            }
            shapes[STRIDE * triangle + UNEVENNESS] = Vectors.unevennessOf(corners, normal);
            sheets[triangle] = surface.welded().sheetOf(triangle);
            boxes.add(corners, sheetOf(triangle).tolerance(), triangle);
            fitBox(triangle);
        }
        index = boxes.build(job);
    }

    private double marginOf(int triangle) {
        return sheetOf(triangle).tolerance() + shapes[STRIDE * triangle + UNEVENNESS];
    }

    private void fitBox(int triangle) {
        double margin = marginOf(triangle);
        for (int axis = 0; axis < 3; axis++) {
            int at = STRIDE * triangle + axis;
            uprightBoxes[BOX_STRIDE * triangle + axis] =
                    Math.min(shapes[at], Math.min(shapes[at + 3], shapes[at + 6])) - margin;
            uprightBoxes[BOX_STRIDE * triangle + 3 + axis] =
                    Math.max(shapes[at], Math.max(shapes[at + 3], shapes[at + 6])) + margin;
        }
    }

    private boolean takesPart(int triangle) {
        return surface.adjacency().counts(triangle) && !facets.isSliver(triangle) && !surface.isCulled(triangle);
    }

    private Sheet sheetOf(int triangle) {
        return sheets[triangle];
    }

    /** Where triangles cross or stand on each other; and if asked, which flush ones share more than a rim. */
    List<Meeting> all(boolean withFlush, Job job) {
        return Batches.collect(triangles.length, job, (item, into) -> {
            int triangle = triangles[item];
            forEachNear(triangle, other -> {
                Relation relation = relationOf(triangle, other, withFlush);
                if (relation == Relation.CUT_FIRST || relation == Relation.CUT_SECOND) {
                    job.checkpoint();
                    boolean cutsOwn = relation == Relation.CUT_FIRST;
                    cross(cutsOwn ? triangle : other, cutsOwn ? other : triangle, toleranceFor(triangle, other))
                            .ifPresent(ends -> into.add(new Meeting(triangle, other, ends)));
                } else if (withFlush && relation == Relation.FLUSH && overlap(triangle, other)) {
                    into.add(new Meeting(triangle, other, List.of()));
                }
            });
        });
    }

    private void forEachNear(int triangle, IntConsumer action) {

        List<Vector3> corners = Vectors.cornersOf(scene, triangle);
        Vector3 normal = facets.normalOf(triangle);
        double margin = marginOf(triangle);
        index.anyNear(corners, normal, margin, scene.firstTriangleOf(scene.faceOf(triangle)) - 1, item -> {
            if (boxesMeet(BOX_STRIDE * triangle, BOX_STRIDE * triangles[item])) {
                action.accept(triangles[item]);
            }
            return false;
        });
    }

    private boolean boxesMeet(int a, int b) {
        return uprightBoxes[a] <= uprightBoxes[b + 3]
                && uprightBoxes[b] <= uprightBoxes[a + 3]
                && uprightBoxes[a + 1] <= uprightBoxes[b + 4]
                && uprightBoxes[b + 1] <= uprightBoxes[a + 4]
                && uprightBoxes[a + 2] <= uprightBoxes[b + 5]
                && uprightBoxes[b + 2] <= uprightBoxes[a + 5];
    }

    /** The larger sheet's, since a small face that is flush with a wall has the wall's rounding to bear. */
    private double toleranceFor(int a, int b) {
        return Math.max(sheetOf(a).toleranceFor(sheetOf(b)), sheetOf(b).toleranceFor(sheetOf(a)));
    }

    /** How far a corner of one triangle is above another's plane; 0 within the tolerance. */
    private double heightOf(int triangle, int corner, int over, double tolerance) {
        int point = STRIDE * triangle + 3 * corner;
        int origin = STRIDE * over;
        double height = shapes[origin + NORMAL] * (shapes[point] - shapes[origin])
                + shapes[origin + NORMAL + 1] * (shapes[point + 1] - shapes[origin + 1])
                + shapes[origin + NORMAL + 2] * (shapes[point + 2] - shapes[origin + 2]);
        return Math.abs(height) <= tolerance + shapes[origin + UNEVENNESS] ? 0 : height;
    }

    private Relation relationOf(int first, int second, boolean withFlush) {
        double tolerance = toleranceFor(first, second);
        double a = heightOf(first, 0, second, tolerance);
        double b = heightOf(first, 1, second, tolerance);
        double c = heightOf(first, 2, second, tolerance);
        if (!withFlush && !hasLineInPlane(a, b, c)) {
            return Relation.APART;
        }
        double p = heightOf(second, 0, first, tolerance);
        double q = heightOf(second, 1, first, tolerance);
        double r = heightOf(second, 2, first, tolerance);
        if ((a == 0 && b == 0 && c == 0) || (p == 0 && q == 0 && r == 0)) {
            return Relation.FLUSH;
        }
        if (!hasLineInPlane(a, b, c)
                || !hasLineInPlane(p, q, r)
                || surface.adjacency().areNeighbours(first, second)) {
            return Relation.APART;
        }
        // Möller's test: both sections lie on one line, and have to overlap there.
        Vector3 along = facets.normalOf(first).cross(facets.normalOf(second));
        if (along.dot(along) > MOST_SLANT * MOST_SLANT
                && (endOfSection(first, a, b, c, along, 1) + endOfSection(second, p, q, r, along, -1) < 0
                        || endOfSection(first, a, b, c, along, -1) + endOfSection(second, p, q, r, along, 1) < 0)) {
            return Relation.APART;
        }
        // A plane is surest near its own triangle, so the one that reaches less far beyond the other is cut.
        double beyondSecond = reachBeyond(first, second, tolerance);
        double beyondFirst = reachBeyond(second, first, tolerance);
        return Math.min(beyondFirst, beyondSecond) == 0
                ? Relation.FLUSH
                : beyondSecond <= beyondFirst ? Relation.CUT_FIRST : Relation.CUT_SECOND;
    }

    /** Of a triangle whose corners have these heights. */
    private static boolean hasLineInPlane(double a, double b, double c) {
        int above = (a > 0 ? 1 : 0) + (b > 0 ? 1 : 0) + (c > 0 ? 1 : 0);
        int below = (a < 0 ? 1 : 0) + (b < 0 ? 1 : 0) + (c < 0 ? 1 : 0);
        return (above > 0 && below > 0) || above + below == 1;
    }

    /** How far such a triangle's section reaches in a direction, or with the sign -1 against it. */
    private double endOfSection(int triangle, double a, double b, double c, Vector3 along, int sign) {
        double first = sign * placeOf(STRIDE * triangle, along);
        double second = sign * placeOf(STRIDE * triangle + 3, along);
        double third = sign * placeOf(STRIDE * triangle + 6, along);
        return Math.max(zeroOn(first, a, second, b), Math.max(zeroOn(second, b, third, c), zeroOn(third, c, first, a)));
    }

    private double placeOf(int point, Vector3 along) {
        return shapes[point] * along.x() + shapes[point + 1] * along.y() + shapes[point + 2] * along.z();
    }

    /** The place on an edge, its end left out, where the height is 0; else minus infinity. */
    private static double zeroOn(double from, double height, double to, double nextHeight) {
        return height == 0
                ? from
                : height * nextHeight < 0
                        ? from + (to - from) * height / (height - nextHeight)
                        : Double.NEGATIVE_INFINITY;
    }

    /**
     * How many times the base's own rounding its plane may be off at the triangle's corners: the largest sum of their
     * barycentric coordinates' sizes. It is 0 if that explains all their heights, so that the two are flush.
     */
    private double reachBeyond(int triangle, int base, double tolerance) {
        double area = areaBeside(base, 0, STRIDE * base + 6);
        double most = 0;
        boolean isFlush = true;
        for (int corner = 0; corner < 3; corner++) {
            int point = STRIDE * triangle + 3 * corner;
            double sum = (areaBeside(base, 0, point) + areaBeside(base, 1, point) + areaBeside(base, 2, point)) / area;
            most = Math.max(most, sum);
            isFlush &= Math.abs(heightOf(triangle, corner, base, tolerance))
                    <= Math.min(tolerance * (1 + sum) / 2, MOST_SLANT * facets.heightOf(triangle));
        }
        return isFlush ? 0 : most;
    }

    /** Twice the area between one side of a triangle and a point, seen along the triangle's normal. */
    private double areaBeside(int triangle, int side, int point) {
        int from = STRIDE * triangle + 3 * side;
        int to = STRIDE * triangle + 3 * ((side + 1) % 3);
        int normal = STRIDE * triangle + NORMAL;
        double ax = shapes[to] - shapes[from];
        double ay = shapes[to + 1] - shapes[from + 1];
        double az = shapes[to + 2] - shapes[from + 2];
        double bx = shapes[point] - shapes[from];
        double by = shapes[point + 1] - shapes[from + 1];
        double bz = shapes[point + 2] - shapes[from + 2];
        return Math.abs(shapes[normal] * (ay * bz - az * by)
                + shapes[normal + 1] * (az * bx - ax * bz)
                + shapes[normal + 2] * (ax * by - ay * bx));
    }

    /** The section of one triangle by the base's plane, within the base. */
    private Optional<List<Vector3>> cross(int triangle, int base, double tolerance) {
        List<Vector3> corners = Vectors.cornersOf(scene, triangle);
        List<Vector3> ends = new ArrayList<>(2);
        int cornersInPlane = 0;
        for (int k = 0; k < 3; k++) {
            double height = heightOf(triangle, k, base, tolerance);
            double next = heightOf(triangle, (k + 1) % 3, base, tolerance);
            if (height == 0) {
                ends.add(corners.get(k));
                cornersInPlane++;
            } else if (Math.signum(height) == -Math.signum(next)) {
                ends.add(Vectors.between(corners.get(k), corners.get((k + 1) % 3), height / (height - next)));
            }
        }
        Frame frame = Frame.on(scene.position(scene.vertex(base, 0)), facets.normalOf(base));
        Spot from = frame.spotOf(ends.get(0));
        Spot to = frame.spotOf(ends.get(1));
        double[] outline = outlineOf(base, frame);
        Passage passage = from.distanceTo(to) <= SHORTEST * tolerance
                ? null
                : Passage.of(outline, Passage.Course.between(from, to), tolerance);
        if (passage == null || (passage.coreTo() - passage.coreFrom()) * from.distanceTo(to) <= SHORTEST * tolerance) {
            return Optional.empty();
        }
        // Faces of one sheet touch along their edges wherever a sliver or a T-junction lies between them.
        Spot middle = from.towards(to, (passage.coreFrom() + passage.coreTo()) / 2);
        boolean onlyTouches = sheetOf(triangle).number() == sheetOf(base).number()
                && (passage.runsAlongSide()
                        ? cornersInPlane == 2
                        : shutsOut(outline, new double[] {middle.x(), middle.y()}, tolerance));
        return onlyTouches
                ? Optional.empty()
                : Optional.of(List.of(
                        Vectors.between(ends.get(0), ends.get(1), passage.coreFrom()),
                        Vectors.between(ends.get(0), ends.get(1), passage.coreTo())));
    }

    private double[] outlineOf(int triangle, Frame frame) {
        List<Vector3> corners = Vectors.cornersOf(scene, triangle);
        return Polylines.withInsideToTheLeft(
                List.of(frame.spotOf(corners.get(0)), frame.spotOf(corners.get(1)), frame.spotOf(corners.get(2))));
    }

    /** Whether two flush triangles share more than a rim. */
    private boolean overlap(int a, int b) {
        Frame frame = Frame.on(scene.position(scene.vertex(a, 0)), facets.normalOf(a));
        double[] first = outlineOf(a, frame);
        double[] second = outlineOf(b, frame);
        return !shutsOut(first, second, toleranceFor(a, b)) && !shutsOut(second, first, toleranceFor(a, b));
    }

    /** Whether some side of a triangle has none of the other corners farther inside it than the tolerance. */
    private static boolean shutsOut(double[] triangle, double[] other, double tolerance) {
        for (int k = 0; k < 6; k += 2) {
            double dx = triangle[(k + 2) % 6] - triangle[k];
            double dy = triangle[(k + 3) % 6] - triangle[k + 1];
            double deepest = Double.NEGATIVE_INFINITY;
            for (int j = 0; j < other.length; j += 2) {
                deepest = Math.max(deepest, dx * (other[j + 1] - triangle[k + 1]) - dy * (other[j] - triangle[k]));
            }
            if (deepest <= tolerance * Math.sqrt(dx * dx + dy * dy)) {
                return true;
            }
        }
        return false;
    }
}
