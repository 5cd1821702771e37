package hsr.model;

import org.jspecify.annotations.Nullable;

/** Where on a view's screen each sample of an image looks. A lens moves the samples off their grid. */
@FunctionalInterface
public interface SamplePositions {
    SamplePositions GRID = Position::new;

    /** Counted in samples, so that whole numbers lie on the grid. It may be outside the image. */
    record Position(double column, double row) {
        public void requireFinite() {
            if (!Double.isFinite(column) || !Double.isFinite(row)) {
                throw new BadInputException("a position on screen must be finite, not " + column + ", " + row);
            }
        }
    }

    /** For a sample of the image; null if it has no sight line. Threads may ask at once. */
    @Nullable
    Position of(int column, int row);

    /** Whether these are {@link #GRID}, which any algorithm renders. */
    default boolean isGrid() {
        return equals(GRID);
    }
}
