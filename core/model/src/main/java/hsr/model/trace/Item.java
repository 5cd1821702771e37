package hsr.model.trace;

import hsr.model.geometry.Fragment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of a list, or a shape on a map.
 *
 * @param depths the range that it fills, which is drawn as a bar
 * @param mask the samples of a pixel that it covers
 */
public record Item(
        List<Thing> things,
        String note,
        Mark mark,
        @Nullable Range depths,
        @Nullable Mask mask) {
    public record Range(double nearest, double farthest) {}

    /** Bit {@code row · across + column} is one sample. */
    public record Mask(int bits, int across, int down) {}

    public static Item of(Thing... things) {
        return new Item(List.of(things), "", Mark.PLAIN, null, null);
    }

    public static Item of(Fragment fragment) {
        return of(Thing.of(fragment));
    }

    public Item noting(String text) {
        return new Item(things, text, mark, depths, mask);
    }

    public Item marked(Mark other) {
        return new Item(things, note, other, depths, mask);
    }

    public Item spanning(double nearest, double farthest) {
        return new Item(things, note, mark, new Range(nearest, farthest), mask);
    }

    public Item covering(int bits, int across, int down) {
        return new Item(things, note, mark, depths, new Mask(bits, across, down));
    }
}
