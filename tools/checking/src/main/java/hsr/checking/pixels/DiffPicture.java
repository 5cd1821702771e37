package hsr.checking.pixels;

import hsr.io.Thumbnails;
import hsr.model.IntList;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
     * The exact picture is of {@code TYPE_INT_RGB}, with one pixel for each sample, and a small one is magnified. The
     * samples that fail, or all if none does, are marked so that they can be found: with a pale halo in a large
     * picture, and with a ring round each small group while there are few. No mark covers a wrong sample.
     */
    public static BufferedImage of(BufferedImage exact, List<Miss> misses) {
        int zoom = Math.max(1, SMALLEST_SIDE / Math.max(exact.getWidth(), exact.getHeight()));
        BufferedImage picture =
                new BufferedImage(zoom * exact.getWidth(), zoom * exact.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] source = pixelsOf(exact);
        int[] pixels = pixelsOf(picture);
        int width = picture.getWidth();
        for (int y = 0; y < picture.getHeight(); y++) {
            int start = y / zoom * exact.getWidth();
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = Thumbnails.faded(source[start + (zoom == 1 ? x : x / zoom)]);
            }
        }
        List<Miss> failing = misses.stream().filter(miss -> !miss.allowed()).toList();
        List<Miss> marked = failing.isEmpty() ? misses : failing;
        int shrinkage = Math.max(picture.getWidth(), picture.getHeight()) / SIDE_ON_SCREEN;
        if (shrinkage > 0) {
            marked.forEach(miss -> square(picture, miss, zoom, shrinkage, paled(colourOf(miss.cause()))));
        }
        int stroke = Math.max(1, shrinkage);
        List<Group> groups = groupsOf(marked, zoom, 2 * RING_GAP * stroke, picture).stream()
                .filter(group -> group.radius() <= WIDEST_GROUP * stroke + zoom)
                .toList();
        boolean arePlainToSee = zoom >= PLAIN_ZOOM && marked.size() == misses.size();
        if (groups.size() <= MOST_RINGS && !arePlainToSee) {
            groups.forEach(group -> ring(picture, group, stroke));
        }
        misses.forEach(miss -> square(picture, miss, zoom, 0, colourOf(miss.cause())));
        return picture;
    }

    private static int[] pixelsOf(BufferedImage picture) {
        return ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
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
    private static List<Group> groupsOf(List<Miss> misses, int zoom, int leastCellSide, BufferedImage picture) {
        int side = Math.max(zoom, leastCellSide);
        // An empty border gives every cell eight neighbours.
        int across = picture.getWidth() / side + 3;
        @Nullable Group[] cells = new Group[across * (picture.getHeight() / side + 3)];
        IntList used = new IntList();
        for (Miss miss : misses) {
            Group own = new Group(new Rectangle(zoom * miss.column(), zoom * miss.row(), zoom, zoom), miss.cause());
            int cell = (own.bounds.y / side + 1) * across + own.bounds.x / side + 1;
            Group before = cells[cell];
            cells[cell] = before == null ? own : before.with(own);
            if (before == null) {
                used.add(cell);
            }
        }
        List<Group> groups = new ArrayList<>();
        for (int first : used.toArray()) {
            Group group = cells[first];
            if (group == null) {
                continue;
            }
            Deque<Integer> open = new ArrayDeque<>(List.of(first));
            while (!open.isEmpty()) {
                int cell = open.pop();
                Group part = cells[cell];
                cells[cell] = null;
                if (part != null) {
                    group = group.with(part);
                    IntStream.range(0, 9).forEach(k -> open.push(cell + k % 3 - 1 + (k / 3 - 1) * across));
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
        int[] pixels = pixelsOf(picture);
        int width = picture.getWidth();
        int left = Math.max(0, zoom * miss.column() - margin);
        int right = Math.min(width, zoom * (miss.column() + 1) + margin);
        int bottom = Math.min(picture.getHeight(), zoom * (miss.row() + 1) + margin);
        for (int y = Math.max(0, zoom * miss.row() - margin); y < bottom; y++) {
            Arrays.fill(pixels, y * width + left, y * width + right, colour);
        }
    }

    private static void ring(BufferedImage picture, Group group, int stroke) {
        Rectangle bounds = group.bounds;
        double radius = group.radius() + RING_GAP * stroke;
        Rectangle area = new Rectangle(bounds);
        area.grow((int) radius + stroke, (int) radius + stroke);
        area = area.intersection(new Rectangle(picture.getWidth(), picture.getHeight()));
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                double distance = Math.hypot(x + 0.5 - bounds.getCenterX(), y + 0.5 - bounds.getCenterY());
                if (Math.abs(distance - radius) < 0.75 * stroke) {
                    picture.setRGB(x, y, colourOf(group.cause));
                }
            }
        }
    }
}
