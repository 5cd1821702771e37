package hsr.checking.pixels;

import hsr.io.Thumbnails;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The exact picture, faded, with each wrong sample in the colour of its cause. */
public final class DiffPicture {
    /** More rings than this would hide what they point at. */
    private static final int MOST_RINGS = 24;

    /** In strokes: the room between a group and its ring, and the radius of a group that is seen without one. */
    private static final int RING_GAP = 8;

    private static final int WIDEST_GROUP = 24;

    /** Samples that are magnified this much need no ring. */
    private static final int PLAIN_ZOOM = 4;

    /** A larger picture is looked at shrunk, so its marks grow with it. */
    private static final int SIDE_ON_SCREEN = 900;

    private static final int SMALLEST_SIDE = 480;

    private DiffPicture() {}

    /** The colour's name, for a legend. */
    public static String colourName(Cause cause) {
        return switch (cause) {
            case EDGE -> "blue";
            case DEPTH -> "orange";
            case COPLANAR -> "green";
            case CRACK -> "black";
            case CLIPPING -> "purple";
            case WRONG -> "red";
        };
    }

    private static int colourOf(Cause cause) {
        return switch (cause) {
            case EDGE -> 0x0060E0;
            case DEPTH -> 0xF09000;
            case COPLANAR -> 0x009E60;
            case CRACK -> 0x000000;
            case CLIPPING -> 0xA030D0;
            case WRONG -> 0xE0002A;
        };
    }

    /**
     * The exact picture has one pixel for each sample, and a small one is magnified. The samples that fail, or all if
     * none does, are marked so that they can be found: with a pale halo in a large picture, and with a ring round each
     * small group while there are few. No mark covers a wrong sample.
     */
    public static BufferedImage of(BufferedImage exact, List<Miss> misses) {
        int zoom = Math.max(1, SMALLEST_SIDE / Math.max(exact.getWidth(), exact.getHeight()));
        BufferedImage picture =
                new BufferedImage(zoom * exact.getWidth(), zoom * exact.getHeight(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                picture.setRGB(x, y, Thumbnails.faded(exact.getRGB(x / zoom, y / zoom)));
            }
        }
        List<Miss> failing = misses.stream().filter(miss -> !miss.allowed()).toList();
        List<Miss> marked = failing.isEmpty() ? misses : failing;
        int shrinkage = Math.max(picture.getWidth(), picture.getHeight()) / SIDE_ON_SCREEN;
        if (shrinkage > 0) {
            marked.forEach(miss -> square(picture, miss, zoom, shrinkage, paled(colourOf(miss.cause()))));
        }
        int stroke = Math.max(1, shrinkage);
        List<Group> groups = groupsOf(marked, zoom, 2 * RING_GAP * stroke).stream()
                .filter(group -> group.radius() <= WIDEST_GROUP * stroke + zoom)
                .toList();
        boolean arePlainToSee = zoom >= PLAIN_ZOOM && marked.size() == misses.size();
        if (groups.size() <= MOST_RINGS && !arePlainToSee) {
            groups.forEach(group -> ring(picture, group, stroke));
        }
        misses.forEach(miss -> square(picture, miss, zoom, 0, colourOf(miss.cause())));
        return picture;
    }

    /** Wrong samples near each other: their bounds in the picture, and their worst cause. */
    private record Group(Rectangle bounds, Cause cause) {
        Group with(Group other) {
            return new Group(bounds.union(other.bounds), cause.compareTo(other.cause) < 0 ? other.cause : cause);
        }

        double radius() {
            return Math.hypot(bounds.width, bounds.height) / 2;
        }
    }

    /** Joins the samples of each cell of a grid, and then the cells that touch. */
    private static List<Group> groupsOf(List<Miss> misses, int zoom, int leastCellSide) {
        int side = Math.max(zoom, leastCellSide);
        Map<Point, Group> cells = new LinkedHashMap<>();
        for (Miss miss : misses) {
            Rectangle bounds = new Rectangle(zoom * miss.column(), zoom * miss.row(), zoom, zoom);
            cells.merge(new Point(bounds.x / side, bounds.y / side), new Group(bounds, miss.cause()), Group::with);
        }
        List<Group> groups = new ArrayList<>();
        while (!cells.isEmpty()) {
            Point first = cells.keySet().iterator().next();
            Group group = Objects.requireNonNull(cells.get(first));
            Deque<Point> open = new ArrayDeque<>(List.of(first));
            while (!open.isEmpty()) {
                Point cell = open.pop();
                Group part = cells.remove(cell);
                if (part != null) {
                    group = group.with(part);
                    IntStream.range(0, 9).forEach(k -> open.push(new Point(cell.x + k % 3 - 1, cell.y + k / 3 - 1)));
                }
            }
            groups.add(group);
        }
        return groups;
    }

    private static int paled(int colour) {
        return 0x808080 + (colour >> 1 & 0x7F7F7F);
    }

    private static void square(BufferedImage picture, Miss miss, int zoom, int margin, int colour) {
        Rectangle area = new Rectangle(zoom * miss.column(), zoom * miss.row(), zoom, zoom);
        paint(picture, area, margin, (x, y) -> true, colour);
    }

    private static void ring(BufferedImage picture, Group group, int stroke) {
        Rectangle bounds = group.bounds;
        double radius = group.radius() + RING_GAP * stroke;
        BiPredicate<Integer, Integer> isOnRing =
                (x, y) -> Math.abs(Math.hypot(x + 0.5 - bounds.getCenterX(), y + 0.5 - bounds.getCenterY()) - radius)
                        < 0.75 * stroke;
        paint(picture, bounds, (int) radius + stroke, isOnRing, colourOf(group.cause));
    }

    private static void paint(
            BufferedImage picture, Rectangle area, int margin, BiPredicate<Integer, Integer> where, int colour) {
        int right = Math.min(picture.getWidth(), area.x + area.width + margin);
        int bottom = Math.min(picture.getHeight(), area.y + area.height + margin);
        for (int y = Math.max(0, area.y - margin); y < bottom; y++) {
            for (int x = Math.max(0, area.x - margin); x < right; x++) {
                if (where.test(x, y)) {
                    picture.setRGB(x, y, colour);
                }
            }
        }
    }
}
