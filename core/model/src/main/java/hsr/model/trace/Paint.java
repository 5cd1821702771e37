package hsr.model.trace;

/**
 * Samples that now show a triangle, or {@link IdImage#NOTHING}.
 *
 * @param depth that was stored with them; NaN if none was
 */
public record Paint(int row, int from, int to, int triangle, double depth) {}
