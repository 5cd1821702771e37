package hsr.model;

import org.jspecify.annotations.Nullable;

/** Where on a view's screen each sample of an image looks. A lens moves the samples off their grid. */
@FunctionalInterface
public interface SamplePositions {
    SamplePositions GRID = Position::new;

    /** Counted in samples, so that whole numbers lie on the grid. It may be outside the image. */
    record Position(double column, double row) {}

    /** Null for a sample that has no sight line. */
    @Nullable
    Position of(int column, int row);
}
