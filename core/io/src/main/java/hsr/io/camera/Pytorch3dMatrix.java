package hsr.io.camera;

import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A camera's full projection as PyTorch3D saves it. It multiplies row vectors, its x runs to the left, and the short
 * side of the image runs from -1 to 1. PyTorch3D's rasteriser ignores its z, so the view gets a new one.
 */
public final class Pytorch3dMatrix {
    /** How far floats may be from a relation that holds in real numbers, with room to spare. */
    private static final double ROUNDING = 1e-4;

    /** The function {@code axis · point + constant}. */
    private record Row(Vector3 axis, double constant) {
        Row times(double factor) {
            return new Row(axis.times(factor), constant * factor);
        }

        Row plus(double shift) {
            return new Row(axis, constant + shift);
        }

        DoubleStream entries() {
            return DoubleStream.of(axis.x(), axis.y(), axis.z(), constant);
        }
    }

    /**
     * A view with what is known of its near plane. Its far plane cuts nothing.
     *
     * @param clipsNear whether the near plane is PyTorch3D's own
     * @param nearDistance from the eye to that plane, in a parallel view
     */
    public record Fit(View view, boolean clipsNear, double nearDistance) {}

    private final Row x;
    private final Row y;
    private final Row z;
    private final Row w;

    /** The 16 numbers are in the order of the saved array. */
    public Pytorch3dMatrix(double[] saved) {
        Pose.requireNotLost(saved);
        IntFunction<Row> column = k -> new Row(new Vector3(saved[k], saved[4 + k], saved[8 + k]), saved[12 + k]);
        x = column.apply(0);
        y = column.apply(1);
        z = column.apply(2);
        w = column.apply(3);
        boolean fits = isParallel()
                ? w.constant > 0
                : z.axis.unit().cross(w.axis.unit()).length() < ROUNDING;
        if (!fits || volume() == 0) {
            throw new BadInputException("it is not what PyTorch3D's get_full_projection_transform().get_matrix() gives;"
                    + " save that as it comes, and do not transpose it");
        }
    }

    private boolean isParallel() {
        return w.axis.length() == 0;
    }

    private double volume() {
        return x.axis.cross(y.axis).dot(isParallel() ? z.axis : w.axis);
    }

    /** Where a batch is clipped: at half of its least {@code znear}. Null if no perspective camera in it has one. */
    public static @Nullable Double clipOf(List<Pytorch3dMatrix> batch) {
        return batch.stream()
                .filter(camera -> !camera.isParallel())
                .map(camera -> camera.znear() / 2)
                .filter(clip -> clip > 0 && Double.isFinite(clip))
                .min(Double::compare)
                .orElse(null);
    }

    /** The distance at which z is 0. It is not finite where z does not depend on the distance. */
    private double znear() {
        return w.constant - z.constant * w.axis.dot(w.axis) / z.axis.dot(w.axis);
    }

    /**
     * The view that PyTorch3D renders.
     *
     * @param near in perspective, where to clip, or null for just before the eye; in a parallel view, the camera's
     *     znear, which places the eye
     */
    public Fit fittedTo(Scene scene, Size size, @Nullable Double near) {
        return isParallel() ? parallel(scene, size, near) : perspective(scene, size, near);
    }

    private Fit perspective(Scene scene, Size size, @Nullable Double near) {
        Vector3 eye = y.axis.cross(w.axis)
                .times(x.constant)
                .plus(w.axis.cross(x.axis).times(y.constant))
                .plus(x.axis.cross(y.axis).times(w.constant))
                .times(-1 / volume());
        double clip =
                Camera.looking(eye, w.axis.unit()).withNear(near).depths(scene).near();
        return new Fit(view(w.plus(-2 * clip * w.axis.length()), size), near != null, 0);
    }

    private Fit parallel(Scene scene, Size size, @Nullable Double znear) {
        double scale = z.axis.length();
        Row distance = z.times(1 / scale).plus(znear == null ? 0 : znear);
        // OrthographicCameras leave z as it is. Other matrices do not say how far before their z = 0 the eye is.
        boolean knowsEye = znear != null || Math.abs(scale - 1) < ROUNDING;
        Camera.Depths depths = Camera.looking(distance.axis.times(-distance.constant), distance.axis)
                .withOrtho(1)
                .withNear(knowsEye ? Double.valueOf(0) : null)
                .depths(scene);
        Row depth = distance.plus(-depths.near())
                .times(2 / (depths.far() - depths.near()))
                .plus(-1);
        return new Fit(view(depth.times(w.constant), size), knowsEye, depths.near());
    }

    private View view(Row depth, Size size) {
        double side = Math.min(size.across(), size.down());
        double[] matrix = Stream.of(x.times(-side / size.across()), y.times(side / size.down()), depth, w)
                .flatMapToDouble(Row::entries)
                .map(entry -> entry + 0.0)
                .toArray();
        return View.of(matrix, size.across(), size.down());
    }
}
