package hsr.model.exact;

/** Three {@link Estimate}s. */
public record EstimatedVector(Estimate x, Estimate y, Estimate z) {
    public static EstimatedVector of(double x, double y, double z, double error) {
        return new EstimatedVector(new Estimate(x, error), new Estimate(y, error), new Estimate(z, error));
    }

    /** The first three components, divided by {@code 2^scale}. */
    public static EstimatedVector of(ExactVector exact, int scale) {
        return new EstimatedVector(
                Estimate.of(exact.x(), scale), Estimate.of(exact.y(), scale), Estimate.of(exact.z(), scale));
    }

    public EstimatedVector plus(EstimatedVector other) {
        return new EstimatedVector(x.plus(other.x), y.plus(other.y), z.plus(other.z));
    }

    public EstimatedVector minus(EstimatedVector other) {
        return new EstimatedVector(x.minus(other.x), y.minus(other.y), z.minus(other.z));
    }

    public EstimatedVector times(Estimate factor) {
        return new EstimatedVector(x.times(factor), y.times(factor), z.times(factor));
    }

    public EstimatedVector cross(EstimatedVector other) {
        return new EstimatedVector(
                y.times(other.z).minus(z.times(other.y)),
                z.times(other.x).minus(x.times(other.z)),
                x.times(other.y).minus(y.times(other.x)));
    }

    public Estimate dot(EstimatedVector other) {
        return x.times(other.x).plus(y.times(other.y)).plus(z.times(other.z));
    }

    public double largestValue() {
        return Math.max(Math.abs(x.value()), Math.max(Math.abs(y.value()), Math.abs(z.value())));
    }

    public double largestError() {
        return Math.max(x.error(), Math.max(y.error(), z.error()));
    }
}
