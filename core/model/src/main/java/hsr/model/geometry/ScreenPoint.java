package hsr.model.geometry;

/** Scratch space for a projected point. */
final class ScreenPoint {
    double x;
    double y;
    double depth;

    /** Bounds the error of x and y. It is at least 8u of each, and at least 8u, which later bounds lean on. */
    double error;

    double depthError;

    /** The first row below the point, exactly, held to the image. */
    int row;

    /** Whether x and y are exact, and on the grid of {@link Lens#ON_GRID}. */
    boolean isOnGrid;
}
