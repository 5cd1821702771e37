package hsr.cli;

import hsr.io.Jitter;
import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.View;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Random sampling, to set beside regular. */
final class JitterOptions {
    /** The samples each way in a cell, unless --samples says otherwise. */
    private static final int CELL_SIDE = 4;

    @Option(
            names = "--jitter",
            paramLabel = "SEED",
            description = "Shade each pixel from one of its --samples (here by default 4x4), chosen at random.")
    @Nullable
    Long seed;

    @Option(
            names = "--jitter-cells",
            paramLabel = "KxL",
            description = "Divide a pixel's samples into cells, and take one from each. Default: 1x1.")
    @Nullable
    Size cells;

    /** The view, with samples to choose from if it had only one a pixel. */
    View withEnoughSamples(View view) {
        if (seed == null && cells != null) {
            throw new BadInputException("--jitter-cells needs --jitter SEED");
        }
        Jitter jitter = jitterIn(view);
        if (seed != null && view.samplesAcross() * view.samplesDown() == 1) {
            return view.withSamples(CELL_SIDE * jitter.cellsAcross(), CELL_SIDE * jitter.cellsDown());
        }
        jitter.requireFits(view);
        return view;
    }

    Jitter jitterIn(View view) {
        Size grid = Objects.requireNonNullElse(cells, new Size(1, 1));
        return seed == null ? Jitter.none(view) : new Jitter(grid.across(), grid.down(), seed);
    }
}
