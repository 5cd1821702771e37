package hsr.algorithm.abuffer.narration;

import hsr.algorithm.abuffer.ABuffer.Work;
import hsr.algorithm.abuffer.PixelGrid;
import hsr.algorithm.abuffer.Pixels;
import hsr.model.IdImage;
import hsr.model.IntList;
import hsr.model.Trace;
import hsr.model.geometry.SampleBox;
import hsr.model.trace.Item;
import hsr.model.trace.Mark;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import hsr.model.trace.Thing;
import hsr.model.trace.Thing.Face;
import hsr.model.trace.Thing.Sight;
import hsr.model.trace.Thing.Window;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Tells a trace what the A-buffer does. */
final class Commentary extends Narrator {
    private static final String SCAN =
            "Scan each triangle into fragments: for each pixel, a mask of samples and a depth range.";
    private static final String KEEP =
            "Keep a fragment that fills its pixel as the single entry, drop what is behind that, and list the rest.";
    private static final String SORT = "When all are in, sort each pixel's list by depth.";
    private static final String GIVE = "From the front, give each fragment its samples that are still open.";
    static final List<String> STEPS = List.of(SCAN, KEEP, SORT, GIVE);

    private static final List<String> FATES = List.of("It is dropped", "It becomes the entry", "It joins the list");

    private final Trace trace;
    private final PixelGrid grid;
    private final Pixels pixels;

    /** What each pixel held after its last step, since a quiz shows it as it was. */
    private final Map<Integer, List<Item>> held = new HashMap<>();

    private SampleBox tile = new SampleBox(0, 0, 0, 0);
    private int pixel;
    private List<Item> inHand = List.of();

    static Narrator start(Trace trace, PixelGrid grid, Pixels pixels) {
        return new Commentary(trace, grid, pixels);
    }

    private Commentary(Trace trace, PixelGrid grid, Pixels pixels) {
        this.trace = trace;
        this.grid = grid;
        this.pixels = pixels;
        trace.show(() -> List.of(
                new Panel.Listing("In hand", inHand.stream()),
                new Panel.Listing("The pixel holds", held.getOrDefault(pixel, List.of()).stream())));
    }

    @Override
    public void took(int triangle, SampleBox tile) {
        if (!tile.equals(this.tile)) {
            held.clear();
        }
        this.tile = tile;
        pixel = -1;
        inHand = List.of(Item.of(new Face(triangle)));
        String masks = grid.across() * grid.down() == 1
                ? "With one sample a pixel, every mask is full; --samples 4x4 makes lists."
                : "Each has a mask of the " + grid.across() + "×" + grid.down() + " samples.";
        trace.tell(new Step(SCAN, "{0} is scanned into one fragment for each pixel. {1}", new Face(triangle), masks)
                .major());
    }

    @Override
    public void added(int pixel, int triangle, int coverage, double near, double far) {
        this.pixel = pixel;
        inHand = List.of(itemOf(triangle, coverage, near, far));
        int head = pixels.head(pixel);
        int fate =
                pixels.entry(pixel) == triangle ? 1 : head != Pixels.END && pixels.triangle(head) == triangle ? 2 : 0;
        String sentence = switch (fate) {
            case 0 -> "{0}'s fragment is wholly behind the entry of {1}, so it is dropped.";
            case 1 -> "{0} fills {1}, and no entry is in front of it, so it becomes the single entry.";
            default ->
                coverage == grid.wholeMask()
                        ? "{0} fills {1}, but its depths overlap the entry's, so it joins the list."
                        : "{0} covers only part of {1}, so its fragment joins the list.";
        };
        Step step = new Step(KEEP, sentence, new Face(triangle), window())
                .revealing(() -> held.put(pixel, contents()))
                .counting(Work.FRAGMENTS);
        if (held.containsKey(pixel)) {
            step.asking("What becomes of {0}'s fragment in {1}?", FATES, fate);
        }
        if (fate == 1) {
            paint(step, coverage, sample -> triangle);
        }
        trace.tell(step);
    }

    @Override
    public void resolvedWhole(int pixel) {
        this.pixel = pixel;
        inHand = List.of();
        trace.tell(new Step(
                        SORT,
                        "{0} has no list, so all of it shows its entry, {1}.",
                        window(),
                        new Face(pixels.entry(pixel)))
                .counting(Work.SINGLE_ENTRIES));
    }

    @Override
    public void sorted(int pixel) {
        this.pixel = pixel;
        List<Item> sorted = listed().sorted(Comparator.comparingDouble(pixels::near))
                .map(this::itemOf)
                .toList();
        held.put(pixel, sorted);
        showOpen(grid.wholeMask());
        trace.tell(new Step(SORT, "The list of {0} is sorted, nearest first: {1}.", window(), facesOf(sorted))
                .major()
                .counting(Work.LISTS));
    }

    @Override
    public void settledCloseCall(int fragment, int other, int column, int row, boolean wins) {
        trace.tell(new Step(
                        GIVE,
                        "The depth ranges of {0} and {1} overlap, so they are compared at {2} itself: "
                                + (wins ? "{0}" : "{1}") + " is nearer.",
                        new Face(pixels.triangle(fragment)),
                        new Face(pixels.triangle(other)),
                        new Sight(column, row))
                .asking(
                        "The depth ranges of {0} and {1} overlap. Which is nearer at {2}?",
                        List.of("{0}", "{1}"), wins ? 0 : 1)
                .counting(Work.CLOSE_CALLS));
    }

    @Override
    public void gave(IntList cluster, int reached, int open, IntList[] layers) {
        List<Item> items =
                Arrays.stream(cluster.toArray()).mapToObj(this::itemOf).toList();
        String sentence = reached == 0
                ? "No sample of {0} is still open in {1}."
                : "In {1}, the open samples under {0} are taken: {2} of them."
                        + (open == 0 ? " None is left, so the pixel is done." : "");
        Step step = new Step(GIVE, sentence, facesOf(items), window(), Integer.bitCount(reached));
        paint(step, reached, sample -> layers[sample].get(0));
        Mark mark = reached == 0 ? Mark.DROPPED : Mark.DONE;
        held.computeIfPresent(
                pixel,
                (any, list) -> list.stream()
                        .map(item -> items.contains(item) ? item.marked(mark) : item)
                        .toList());
        showOpen(open);
        trace.tell(step);
    }

    private void showOpen(int open) {
        inHand = List.of(Item.of().noting("open samples").covering(open, grid.across(), grid.down()));
    }

    private void paint(Step step, int mask, IntUnaryOperator triangleOfSample) {
        SampleBox box = window().samples();
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int sample = Integer.numberOfTrailingZeros(rest);
            int column = box.left() + sample % grid.across();
            step.painting(box.top() + sample / grid.across(), column, column + 1, triangleOfSample.applyAsInt(sample));
        }
    }

    private Window window() {
        int left = tile.left() + pixel % PixelGrid.TILE_SIDE * grid.across();
        int top = tile.top() + pixel / PixelGrid.TILE_SIDE * grid.down();
        return new Window(new SampleBox(left, left + grid.across(), top, top + grid.down()).within(tile));
    }

    private List<Item> contents() {
        Stream<Item> entry = Stream.of(pixels.entry(pixel))
                .filter(triangle -> triangle != IdImage.NOTHING)
                .map(triangle -> itemOf(triangle, grid.wholeMask(), pixels.entryNear(pixel), pixels.entryFar(pixel))
                        .noting("entry"));
        return Stream.concat(entry, listed().map(this::itemOf)).toList();
    }

    private Stream<Integer> listed() {
        return Stream.iterate(pixels.head(pixel), fragment -> fragment != Pixels.END, pixels::next);
    }

    private Item itemOf(int fragment) {
        return itemOf(
                pixels.triangle(fragment), pixels.coverage(fragment), pixels.near(fragment), pixels.far(fragment));
    }

    private Item itemOf(int triangle, int coverage, double near, double far) {
        return Item.of(new Face(triangle))
                .covering(coverage, grid.across(), grid.down())
                .spanning(near, far);
    }

    private static List<Thing> facesOf(List<Item> items) {
        return items.stream().flatMap(item -> item.things().stream()).toList();
    }
}
