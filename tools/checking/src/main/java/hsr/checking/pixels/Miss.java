package hsr.checking.pixels;

import hsr.harness.IdKind;
import hsr.model.IdImage;
import java.util.OptionalInt;

/**
 * One wrong sample.
 *
 * @param expected the exact image's id
 * @param given the renderer's id, if it gave ids
 * @param distance how far vertices would have to move, in samples; for a sample that is plainly wrong, how far it is
 *     from the face that was given, or else from the nearest edge of the face that is missing
 * @param depth by how much the depth is off, or the given face is behind the right one or out of view
 */
public record Miss(
        int column,
        int row,
        Cause cause,
        int expected,
        OptionalInt given,
        double distance,
        DepthError depth,
        boolean allowed) {
    /** Where it is, and what is there, in words. */
    public String describe(IdKind kind) {
        String place = "column " + column + ", row " + row;
        if (expected == IdImage.NOTHING && given.orElse(expected) == expected) {
            return place + " has the depth of a surface, but nothing is there";
        }
        if (given.isEmpty() || given.getAsInt() == expected) {
            return place + " has a depth that does not fit " + kind.describe(expected);
        }
        String found =
                given.getAsInt() == GivenIds.BELOW_BASE ? "an id below the base" : kind.describe(given.getAsInt());
        return place + " has " + found + " in place of " + kind.describe(expected);
    }
}
