package hsr.io;

import hsr.model.Camera;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A camera that a model file places.
 *
 * @param names what it can be asked for by: its number in the file, then any names of its own and of its node
 * @param aspect the width over the height of its frame; empty if that is the image's
 */
public record ModelCamera(List<String> names, Camera camera, OptionalDouble aspect) {
    /**
     * The camera for an image, which holds all of its frame and does not stretch it.
     *
     * @param near in place of its own, unless null
     * @param far in place of its own, unless null
     */
    public Camera fittedTo(int width, int height, @Nullable Double near, @Nullable Double far) {
        double growth = Math.max(1, aspect.orElse(0) * height / width);
        Double fov = camera.fov();
        if (fov != null && growth > 1) {
            fov = 2 * StrictMath.toDegrees(StrictMath.atan(growth * StrictMath.tan(StrictMath.toRadians(fov) / 2)));
        }
        return new Camera(
                camera.direction(),
                camera.eye(),
                camera.target(),
                camera.up(),
                fov,
                camera.ortho() == null ? null : growth * camera.ortho(),
                near != null ? near : camera.near(),
                far != null ? far : camera.far());
    }
}
