package hsr.model.geometry;

import static hsr.model.filter.Rounding.UNIT;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.filter.ExactWork;
import hsr.model.screen.ScreenPoint;
import hsr.model.screen.ScreenTransform;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part, with length, of a source segment: an edge, or where a triangle meets a plane. Its ends are the segment's own
 * or places where planes cut the segment, so the exact numbers do not grow however often it is cut. Immutable.
 */
public final class Stretch {
    /** A place on the segment: its share of the way, within the error. The plane is null at the segment's ends. */
    private record Place(@Nullable Plane plane, double share, double error) {}

    private static final Place START = new Place(null, 0, 0);
    private static final Place END = new Place(null, 1, 0);

    private final Point p;
    private final Point q;
    private final Place from;
    private final Place to;

    private Stretch(Point p, Point q, Place from, Place to) {
        this.p = p;
        this.q = q;
        this.from = from;
        this.to = to;
    }

    static Stretch between(Point p, Point q) {
        return new Stretch(p, q, START, END);
    }

    /** The whole segment between two vertices that are not in one place. */
    public static Stretch between(Scene scene, int from, int to) {
        return between(Vertex.of(scene, from), Vertex.of(scene, to));
    }

    /** The whole segment between two points that differ. */
    public static Stretch between(Vector3 from, Vector3 to) {
        return between(new Vertex(from.x(), from.y(), from.z()), new Vertex(to.x(), to.y(), to.z()));
    }

    /** The part that lies abreast of a segment which runs along it, and in that one's direction; null if none does. */
    public @Nullable Stretch abreastOf(Vector3 start, Vector3 end) {
        Vector3 way = end.minus(start);
        Stretch part =
                q.rounded().minus(p.rounded()).dot(way) >= 0 ? this : new Stretch(q, p, mirror(to), mirror(from));
        Plane first = Plane.withNormal(way, start);
        Plane last = Plane.withNormal(way, end);
        part = first == null ? null : part.on(1, first, true);
        return part == null || last == null ? null : part.on(-1, last, true);
    }

    private static Place mirror(Place place) {
        return new Place(place.plane, 1 - place.share, place.plane == null ? 0 : place.error + 2 * UNIT);
    }

    /**
     * The part on one side of a plane; null if that has no length.
     *
     * @param planeCounts whether a stretch that lies in the plane is kept
     */
    @Nullable
    Stretch on(int side, Plane plane, boolean planeCounts) {
        int atP = side * plane.sideOf(p);
        int atQ = side * plane.sideOf(q);
        if (atP * atQ >= 0) {
            return atP + atQ > 0 || (atP + atQ == 0 && planeCounts) ? this : null;
        }
        double gap = plane.valueAt(p) - plane.valueAt(q);
        // The bound is derived in Corner.between. It is doubled for the rounding of the comparisons that use it.
        double doubt = Math.max(plane.errorAt(p), plane.errorAt(q)) / Math.abs(gap);
        Place cut = new Place(
                plane,
                plane.valueAt(p) / gap,
                doubt < 0x1p-10 && Double.isFinite(gap) ? 2 * (1.01 * doubt + 2 * UNIT) : Double.POSITIVE_INFINITY);
        return atP < 0 ? part(later(from, cut), to) : part(from, earlier(to, cut));
    }

    /** Hands over the parts outside another stretch of the same segment, in order. */
    public void forEachPartOutside(Stretch other, Consumer<Stretch> action) {
        Stream.of(part(from, earlier(to, other.from)), part(later(from, other.to), to))
                .filter(Objects::nonNull)
                .forEach(action);
    }

    private @Nullable Stretch part(Place start, Place end) {
        return compare(start, end) < 0 ? new Stretch(p, q, start, end) : null;
    }

    private Place earlier(Place a, Place b) {
        return compare(a, b) <= 0 ? a : b;
    }

    private Place later(Place a, Place b) {
        return compare(a, b) >= 0 ? a : b;
    }

    private int compare(Place a, Place b) {
        if (a.plane == null || b.plane == null) {
            // A cut lies strictly between the ends.
            return Double.compare(a.plane == null ? a.share : 0.5, b.plane == null ? b.share : 0.5);
        }
        ExactWork.ask();
        if (Math.abs(a.share - b.share) > a.error + b.error) {
            return Double.compare(a.share, b.share);
        }
        if (a.plane.isByConstruction(b.plane)) {
            return 0;
        }
        ExactWork.count();
        // Cut a is beyond cut b if it is on the same side of b's plane as q.
        return b.plane.exact().dot(exact(a)).signum() * b.plane.sideOf(q);
    }

    private ExactVector exact(Place place) {
        if (place.plane == null) {
            return (place.share == 0 ? p : q).exact();
        }
        ExactVector point = p.exact().blendToMeet(q.exact(), place.plane.exact());
        return point.times(point.w().signum());
    }

    /** One end, 0 or 1, in the world; rounded. */
    public Vector3 roundedEnd(int end) {
        ExactVector point = exact(end == 0 ? from : to);
        return new Vector3(
                point.x().over(point.w()), point.y().over(point.w()), point.z().over(point.w()));
    }

    /**
     * A point between its ends, exactly, as homogeneous x, y, z and a positive w. It is nearer to the end with the
     * larger of two positive weights, for ends of equal w.
     */
    public List<BigInteger> exactPoint(int startWeight, int endWeight) {
        ExactVector start = exact(from);
        ExactVector end = exact(to);
        ExactVector point = start.times(end.w())
                .times(startWeight)
                .plus(end.times(start.w()).times(endWeight));
        return Dyadic.inProportion(List.of(point.x(), point.y(), point.z(), point.w()));
    }

    /** Projects one end, which is in view. */
    void place(int end, ScreenTransform transform, ScreenPoint out) {
        Place place = end == 0 ? from : to;
        if (place.plane == null) {
            (place.share == 0 ? p : q).place(transform, out);
        } else {
            transform.placeExactly(exact(place), out);
        }
    }
}
