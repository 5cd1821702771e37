package hsr.drawing;

import hsr.model.Vector3;

/** A place in the picture, in pixels from its top left corner, with y downwards. */
public record Spot(double x, double y) {
    /** Drawings are written to this fraction of a pixel. */
    static final double STEPS_A_PIXEL = 10_000;

    /** From the model's screen coordinates, in which the first sample is at 0. */
    static Spot of(Vector3 onScreen) {
        return new Spot(onScreen.x() + 0.5, onScreen.y() + 0.5);
    }

    public double distanceTo(Spot other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    Spot towards(Spot other, double share) {
        return share == 1 ? other : new Spot(x + share * (other.x - x), y + share * (other.y - y));
    }

    Spot snapped() {
        return new Spot(
                (double) Math.round(x * STEPS_A_PIXEL) / STEPS_A_PIXEL,
                (double) Math.round(y * STEPS_A_PIXEL) / STEPS_A_PIXEL);
    }

    /** From the whole line through two spots that differ. */
    double distanceFromLine(Spot a, Spot b) {
        return Math.abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / a.distanceTo(b);
    }

    /** The share of the way from a to b at which the nearest point of their line lies. */
    double shareAlong(Spot a, Spot b) {
        return ((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y))
                / ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
    }
}
