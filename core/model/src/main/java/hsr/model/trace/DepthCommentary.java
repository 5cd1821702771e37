package hsr.model.trace;

import hsr.model.Trace;
import hsr.model.geometry.Raster;
import hsr.model.tile.DepthTile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the depth tests of a method that keeps a depth buffer, to a trace that is on. */
public final class DepthCommentary {
    /** The published step that they belong to. */
    public static final String TEST = "At each sample, keep the triangle if it is nearer than the stored depth.";

    /** Those of these counters that the method has too are shown. */
    private enum Work {
        DEPTH_TESTS,
        DEPTH_WRITES,
        CLOSE_CALLS
    }

    private final Trace trace;
    private final Map<Thing.Sight, Paint> stored = new HashMap<>();
    private final Set<Integer> closeCalls = new HashSet<>();

    public DepthCommentary(Trace trace) {
        this.trace = trace;
    }

    /** Has to be called before {@link #drewSpan}, since a tile keeps no record of which tests were close. */
    public void watch(DepthTile depths) {
        depths.onCloseCall(closeCalls::add);
    }

    /** Reads the outcomes off the tile, so that the loop over a span's samples needs no call. */
    public void drewSpan(int triangle, Raster raster, int span, DepthTile depths) {
        int row = raster.row(span);
        for (int column = raster.start(span); column < raster.end(span); column++) {
            int sample = depths.sampleAt(column, row);
            tested(
                    new Thing.Sight(column, row),
                    triangle,
                    raster.depth(span) + (column - raster.start(span)) * raster.step(),
                    depths.triangleAt(sample) == triangle,
                    closeCalls.remove(sample)
                            ? "is too close to {3}'s stored {4} to tell. Compared exactly, with a tie going to the earlier face, "
                                    + (depths.triangleAt(sample) == triangle ? "{1}" : "{3}") + " wins."
                            : null);
        }
    }

    /** If the two depths could not decide, the close call is the end of the sentence. */
    public void tested(Thing.Sight sample, int triangle, double depth, boolean wins, @Nullable String closeCall) {
        Thing face = new Thing.Face(triangle);
        Paint held = stored.get(sample);
        Step step;
        if (held == null) {
            step = new Step(TEST, "Nothing is stored at {0}, so {1} is, with its depth of {2}.", sample, face, depth);
        } else {
            String ending = wins
                    ? "is less than {3}'s stored {4}, so {1} takes its place."
                    : "is more than {3}'s stored {4}, so {3} stays.";
            // A depth that stays is told again, since this test is now the one that decided the sample.
            step = new Step(
                            TEST,
                            "At {0}, {1}'s depth of {2} " + Objects.requireNonNullElse(closeCall, ending),
                            sample,
                            face,
                            depth,
                            new Thing.Face(held.triangle()),
                            held.depth())
                    .painting(held)
                    .asking(
                            "At {0}, {1} has the depth {2}, and {3}'s {4} is stored. Which face is kept?",
                            List.of("{1}", "{3}"), wins ? 0 : 1);
        }
        if (wins) {
            Paint paint = new Paint(sample.row(), sample.column(), sample.column() + 1, triangle, depth);
            stored.put(sample, paint);
            step.painting(paint).counting(Work.DEPTH_WRITES);
        }
        trace.tell(step.counting(Work.DEPTH_TESTS).counting(Work.CLOSE_CALLS, closeCall == null ? 0 : 1));
    }
}
