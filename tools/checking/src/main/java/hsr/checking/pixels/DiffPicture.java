package hsr.checking.pixels;

import hsr.io.Thumbnails;
import java.awt.image.BufferedImage;
import java.util.List;

/** The exact picture, faded, with each wrong sample in the colour of its cause. */
public final class DiffPicture {
    /** A lone sample would not be seen in a large picture, so while there are few, each gets a ring. */
    private static final int MOST_RINGS = 2000;

    private static final int RING_RADIUS = 5;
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
     * The exact picture has one pixel for each sample. A small one is magnified. Samples that fail get a double ring.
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
        if (zoom == 1 && misses.size() <= MOST_RINGS) {
            misses.forEach(miss -> ring(picture, miss, RING_RADIUS));
        }
        if (zoom == 1 && failing.size() <= MOST_RINGS) {
            failing.forEach(miss -> ring(picture, miss, 2 * RING_RADIUS));
        }
        for (Miss miss : misses) {
            for (int k = 0; k < zoom * zoom; k++) {
                picture.setRGB(zoom * miss.column() + k % zoom, zoom * miss.row() + k / zoom, colourOf(miss.cause()));
            }
        }
        return picture;
    }

    private static void ring(BufferedImage picture, Miss miss, int radius) {
        for (int y = Math.max(0, miss.row() - radius);
                y <= Math.min(picture.getHeight() - 1, miss.row() + radius);
                y++) {
            for (int x = Math.max(0, miss.column() - radius);
                    x <= Math.min(picture.getWidth() - 1, miss.column() + radius);
                    x++) {
                if (Math.abs(Math.hypot(x - miss.column(), y - miss.row()) - radius + 0.3) < 0.7) {
                    picture.setRGB(x, y, colourOf(miss.cause()));
                }
            }
        }
    }
}
