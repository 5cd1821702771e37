package hsr.model.geometry;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.View;
import hsr.model.exact.Dyadic;
import hsr.model.exact.Estimate;
import hsr.model.exact.EstimatedVector;
import hsr.model.exact.ExactVector;
import hsr.model.screen.ScreenTransform;

/**
 * The sight line of a sample in the world, or those of a packet of samples together, for box tests that never miss. It
 * is aimed again and again, and each thread needs its own.
 *
 * <p>The point at a column, row and depth is {@code column · U + row · V + O + depth · B}, with the four columns of the
 * inverse of the screen matrix. In doubles a ray is {@code origin + t · direction}, where {@code t} grows with depth.
 * Each coordinate of both is an interval that holds the true ones of all the rays. Where doubles give no such interval,
 * every box is hit.
 */
public final class Ray {
    /** A quantity that is linear on screen. */
    private record Form(Estimate perColumn, Estimate perRow, Estimate constant) {
        static Form of(Dyadic perColumn, Dyadic perRow, Dyadic constant, Dyadic divisor) {
            return new Form(
                    Estimate.quotient(perColumn, divisor),
                    Estimate.quotient(perRow, divisor),
                    Estimate.quotient(constant, divisor));
        }

        Estimate over(SampleBox packet) {
            return perColumn
                    .times(between(packet.left(), packet.right()))
                    .plus(perRow.times(between(packet.top(), packet.bottom())))
                    .plus(constant);
        }

        private static Estimate between(int first, int after) {
            return new Estimate((first + after - 1) / 2.0, (after - 1 - first) / 2.0);
        }
    }

    private final double sceneReach;
    private final double nearDepth;
    private final double farDepth;

    /** 0 if the eye is at infinity; else 1 if depth grows with {@code w}, and -1 if it falls. */
    private final int perspective;

    /** The eye; or, if that is at infinity, the direction of all rays. */
    private final EstimatedVector shared;

    /** The direction; or, if the eye is at infinity, the point at depth 0 times {@code 1 / w}. */
    private final Form x;

    private final Form y;
    private final Form z;

    // 1 / w at depth 0, and its change with depth.
    private final Form inverseW;
    private final Estimate inverseWPerDepth;

    private final Slab slabX = new Slab();
    private final Slab slabY = new Slab();
    private final Slab slabZ = new Slab();
    private double inverseWValue;
    private double inverseWError;
    private boolean isBlind;
    private double start;
    private double end;

    /** Every box that is tested has to lie in {@code bounds}. */
    public Ray(View view, Box bounds) {
        ScreenTransform transform = new ScreenTransform(view);
        sceneReach = bounds.reach();
        nearDepth = transform.nearDepth;
        farDepth = transform.farDepth;
        ExactVector u = transform.inverseColumn(0);
        ExactVector v = transform.inverseColumn(1);
        ExactVector b = transform.inverseColumn(2);
        ExactVector o = transform.inverseColumn(3);
        Dyadic determinant = transform.determinant();
        perspective = -b.w().signum() * determinant.signum();
        inverseW = Form.of(u.w(), v.w(), o.w(), determinant);
        inverseWPerDepth = Estimate.quotient(b.w(), determinant);
        Dyadic sharedDivisor = perspective == 0 ? determinant : b.w();
        shared = new EstimatedVector(
                Estimate.quotient(b.x(), sharedDivisor),
                Estimate.quotient(b.y(), sharedDivisor),
                Estimate.quotient(b.z(), sharedDivisor));
        Dyadic divisor = determinant;
        if (perspective != 0) {
            // Take the eye's share out of each column, which leaves a direction.
            u = u.times(b.w()).minus(b.times(u.w()));
            v = v.times(b.w()).minus(b.times(v.w()));
            o = o.times(b.w()).minus(b.times(o.w()));
            divisor = determinant.times(b.w()).times(Dyadic.of(perspective));
        }
        x = Form.of(u.x(), v.x(), o.x(), divisor);
        y = Form.of(u.y(), v.y(), o.y(), divisor);
        z = Form.of(u.z(), v.z(), o.z(), divisor);
    }

    /** Aims at a sample, from the near plane to the far one. */
    public void aim(int column, int row) {
        aim(new SampleBox(column, column + 1, row, row + 1));
    }

    /** Aims at all of a packet's samples. A box is then hit if any of their rays may hit it. */
    public void aim(SampleBox packet) {
        Estimate atDepthZero = inverseW.over(packet);
        inverseWValue = atDepthZero.value();
        inverseWError = atDepthZero.error();
        EstimatedVector own = new EstimatedVector(x.over(packet), y.over(packet), z.over(packet));
        if (perspective == 0) {
            setSlabs(own.times(atDepthZero.reciprocal()), shared);
        } else {
            setSlabs(shared, own);
        }
        start = positionAt(nearDepth, -1);
        end = positionAt(farDepth, 1);
    }

    private void setSlabs(EstimatedVector origin, EstimatedVector direction) {
        double size = direction.largestValue() + direction.largestError();
        double reach = sceneReach + origin.largestValue() + origin.largestError();
        // This covers the rounding of an interval's ends, and is as near to zero as an end may lie.
        double slack = 4 * UNIT * size;
        // In a parallel view t has both signs, so the direction's error is taken as one of the origin, over the longest
        // ray.
        double drift = perspective == 0 ? 4 * (direction.largestError() + slack) * reach / direction.largestValue() : 0;
        // A slab's position is rounded in two sums, a reciprocal and a product: under 8u of the reach.
        double pad = drift + 16 * UNIT * reach + TINY * (1 + size);
        isBlind = !(slack > TINY
                && size < 1 / TINY
                && Double.isFinite(4 * reach + pad)
                && (perspective != 0 || 4 * direction.largestError() < direction.largestValue()));
        slabX.set(origin.x(), direction.x(), perspective, slack, pad);
        slabY.set(origin.y(), direction.y(), perspective, slack, pad);
        slabZ.set(origin.z(), direction.z(), perspective, slack, pad);
    }

    /** A bound on the {@code t} at a depth: an upper one for the side 1, a lower one for -1. */
    private double positionAt(double depth, int side) {
        Estimate exactDepth = new Estimate(depth, 0);
        Estimate w = new Estimate(inverseWValue, inverseWError)
                .plus(inverseWPerDepth.times(exactDepth))
                .reciprocal();
        Estimate position = w.times(perspective == 0 ? exactDepth : new Estimate(perspective, 0));
        // Where w is not certainly positive, the depth lies at or beyond infinity. The doubled error covers this sum.
        return w.certainSign() > 0 && Double.isFinite(position.error())
                ? position.value() + side * 2 * position.error()
                : side * Double.POSITIVE_INFINITY;
    }

    /** From now on, boxes that lie wholly beyond this depth are missed. */
    public void shortenTo(double depth) {
        end = Math.min(end, positionAt(depth, 1));
    }

    /** Where the ray may enter a box, as a number that grows with depth; or NaN if it certainly misses. */
    public double entry(Box box) {
        if (isBlind) {
            return Double.NEGATIVE_INFINITY;
        }
        double entry = Math.max(
                Math.max(start, slabX.entry(box.lowX(), box.highX())),
                Math.max(slabY.entry(box.lowY(), box.highY()), slabZ.entry(box.lowZ(), box.highZ())));
        double exit = Math.min(
                Math.min(end, slabX.exit(box.lowX(), box.highX())),
                Math.min(slabY.exit(box.lowY(), box.highY()), slabZ.exit(box.lowZ(), box.highZ())));
        return entry <= exit ? entry : Double.NaN;
    }

    /** Whether an {@link #entry} is a hit, and the ray has not since been shortened to end before it. */
    public boolean reaches(double entry) {
        return entry <= end;
    }

    /**
     * The rays along one axis. One of them is inside a slab only at a t where the lowest is not above its high side,
     * and the highest is not below its low side. Each of the two bounds t from one end.
     */
    private static final class Slab {
        private double lowestOrigin;
        private double highestOrigin;
        private double lowestInverse;
        private double highestInverse;

        /** The sign is that of t, or 0 if it has both. */
        void set(Estimate origin, Estimate direction, int sign, double slack, double pad) {
            lowestOrigin = origin.value() - origin.error() - pad;
            highestOrigin = origin.value() + origin.error() + pad;
            double spread = sign * (direction.error() + 2 * slack);
            lowestInverse = 1 / awayFromZero(direction.value() - spread, slack);
            highestInverse = 1 / awayFromZero(direction.value() + spread, slack);
        }

        private static double awayFromZero(double value, double least) {
            return value >= 0 ? Math.max(value, least) : Math.min(value, -least);
        }

        double entry(double low, double high) {
            return Math.max(
                    lowestInverse < 0 ? (high - lowestOrigin) * lowestInverse : Double.NEGATIVE_INFINITY,
                    highestInverse > 0 ? (low - highestOrigin) * highestInverse : Double.NEGATIVE_INFINITY);
        }

        double exit(double low, double high) {
            return Math.min(
                    lowestInverse > 0 ? (high - lowestOrigin) * lowestInverse : Double.POSITIVE_INFINITY,
                    highestInverse < 0 ? (low - highestOrigin) * highestInverse : Double.POSITIVE_INFINITY);
        }
    }
}
