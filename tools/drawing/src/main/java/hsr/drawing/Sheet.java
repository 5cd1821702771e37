package hsr.drawing;

/**
 * A connected piece of a model. Each has a tolerance of its own, so that a marker far away changes no other.
 *
 * @param blur how far apart the file's rounding may have put what belongs together here
 * @param thinnest nothing this far from the sheet may be taken for a part of it
 */
record Sheet(int number, double blur, double thinnest) {
    /** What is this close to the sheet is on it. */
    double tolerance() {
        return Math.min(blur, thinnest);
    }

    /** The same for something of another sheet, whose own rounding may be coarser. */
    double toleranceFor(Sheet other) {
        return Math.min(Math.max(blur, other.blur), thinnest);
    }
}
