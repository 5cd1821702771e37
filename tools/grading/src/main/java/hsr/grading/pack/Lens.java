package hsr.grading.pack;

import hsr.checking.scenes.Dice;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A camera that is turned at random. It takes what is drawn on screen back into the world. */
final class Lens {
    static final int WIDTH = 32;
    static final int HEIGHT = 24;

    /** A corner is at most this many times as far away as the far plane. */
    private static final double FARTHEST = 4;

    private final int width;
    private final int height;
    private final boolean isParallel;
    private final double near;
    private final double far;

    /** Twice the pixels to a unit, at a distance of 1. */
    private final double zoom;

    private final Vector3 forward;
    private final Vector3 right;
    private final Vector3 up;
    private final Vector3 eye;

    /** The zoom is one over half the image's longer side, at a distance of 1. */
    private Lens(Dice dice, int width, int height, boolean isParallel, double near, double far, double zoom) {
        this.width = width;
        this.height = height;
        this.isParallel = isParallel;
        this.near = near;
        this.far = far;
        this.zoom = zoom * Math.max(width, height);
        forward = dice.point(1).unit();
        right = forward.cross(dice.point(1)).unit();
        up = right.cross(forward);
        eye = dice.point(0.5).minus(forward.times(near + 2));
    }

    static Lens parallel(Dice dice) {
        return parallel(dice, WIDTH, HEIGHT);
    }

    static Lens parallel(Dice dice, int width, int height) {
        return new Lens(dice, width, height, true, 1, 5, 0.375);
    }

    /** So long that z / w is nearly linear in the distance, and a mistake about that does not show. */
    static Lens telephoto(Dice dice) {
        return new Lens(dice, WIDTH, HEIGHT, false, 100, 104, 37.5);
    }

    static Lens wide(Dice dice) {
        return wide(dice, WIDTH, HEIGHT);
    }

    static Lens wide(Dice dice, int width, int height) {
        return new Lens(dice, width, height, false, 1, 30, 1.125);
    }

    /** With room for faces beyond its far plane. */
    static Lens shallow(Dice dice) {
        return new Lens(dice, WIDTH, HEIGHT, false, 2, 6, 1.125);
    }

    // A point at the distance d has z = scale() · d + shift(), and w = d or 1.
    private double scale() {
        return (isParallel ? 2 : far + near) / (far - near);
    }

    private double shift() {
        return -(isParallel ? far + near : 2 * far * near) / (far - near);
    }

    View view() {
        return View.of(
                Stream.of(
                                row(right, zoom / width, 0),
                                row(up, zoom / height, 0),
                                row(forward, scale(), shift()),
                                isParallel ? row(forward, 0, 1) : row(forward, 1, 0))
                        .flatMapToDouble(row -> row)
                        .map(entry -> (float) entry + 0.0)
                        .toArray(),
                width,
                height);
    }

    private DoubleStream row(Vector3 axis, double factor, double offset) {
        return DoubleStream.of(
                factor * axis.x(), factor * axis.y(), factor * axis.z(), offset - factor * axis.dot(eye));
    }

    /** The point of the world, in floats, of which a homogeneous point on screen and its z are a positive multiple. */
    Optional<Vector3> pointAt(Vector3 onScreen, double z) {
        double w = onScreen.z();
        double factor = isParallel ? 1 / w : shift() / (z - scale() * w);
        double x = factor * ((2 * onScreen.x() + w) / width - w);
        double y = factor * (w - (2 * onScreen.y() + w) / height);
        Vector3 fromEye = right.times(x * width / zoom)
                .plus(up.times(y * height / zoom))
                .plus(forward.times((factor * z - shift()) / scale()));
        Vector3 point = eye.plus(fromEye);
        return factor > 0 && fromEye.length() <= FARTHEST * far
                ? Optional.of(new Vector3((float) point.x(), (float) point.y(), (float) point.z()))
                : Optional.empty();
    }
}
